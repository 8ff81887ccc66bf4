import type { TableEvent } from '../api/types';
import { Notices } from '../ui/notices';
import { Connection } from './Connection';
import type { Feed, Scene } from './feed';
import { News } from './Log';
import { Bubbles } from './Speech';

interface Props extends Scene {
  feed: Feed;
  /** The log of the game on stage, if one is. */
  log?: TableEvent[];
}

/** The one place for all that comes unasked at a table. Its size is fixed, so nothing is covered and nothing moves. */
export function Messages({ feed, log, ...scene }: Props) {
  const { table, game } = scene;
  const atTable = game?.your_seats.length || table?.your_member_ids.length;
  return (
    <div class="messages">
      <Connection {...scene} />
      {log && <Notices />}
      {table && <Bubbles table={table} talk={feed.talk} />}
      {game && log && atTable ? <News game={game} log={log} events={scene.events} /> : null}
    </div>
  );
}
