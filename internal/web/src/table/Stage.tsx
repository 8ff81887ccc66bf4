import { useMemo } from 'preact/hooks';
import type { Game, Table } from '../api/types';
import { Board } from '../games/Board';
import type { Controls } from '../games/common';
import { logOf, type Line } from '../games/log';
import { describeTurn } from '../games/labels';
import { describeResult } from '../games/result';
import { useFocusRescue } from '../lib/keyboard';
import { tellCompany } from './company';
import type { Feed, Scene } from './feed';
import { Finale } from './Finale';
import { News } from './Log';
import { useMissedResult } from './missed';
import { Turn } from './Turn';

interface Props extends Scene {
  table: Table;
  game: Game;
  feed: Feed;
  onDismiss: () => void;
}

export type StatusProps = Props & { log: Line[] };

/** A live game: its board, whose turn it is, and at the end its result. */
export function Stage(props: Props) {
  const { table, game, events, event, dwell, feed, pending } = props;
  useFocusRescue();
  const lines = useMemo(() => logOf(events, game, tellCompany(table)), [events, game, table]);
  const log = [...useMissedResult(props.missed, events[0]), ...lines];
  const controls: Controls = {
    can: (action) => !pending && game.actions.includes(action),
    move: (move) => feed.move(game, move),
    pending,
  };
  return (
    <>
      <div class="visually-hidden" aria-live="polite">
        <p key={log.at(-1)?.seq}>{log.at(-1)?.text}</p>
        <p>{game.result ? describeResult(game) : describeTurn(game)}</p>
      </div>
      {(game.your_seats.length > 0 || table.your_member_ids.length > 0) && <News game={game} log={log} />}
      <Board
        {...{ game, events, event, dwell }}
        controls={game.your_seats.length > 0 ? controls : undefined}
        status={game.result ? <Finale key={game.id} {...props} log={log} /> : <Turn {...props} log={log} />}
      />
    </>
  );
}
