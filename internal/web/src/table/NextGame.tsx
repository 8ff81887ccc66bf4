import { localTime, usePassed } from '../api/clock';
import {
  agree,
  isHost,
  otherPeople,
  ownMember,
  playsNext,
  removeMember,
  seated,
  seek,
  startNext,
  termsOf,
  unready,
} from '../api/tables';
import type { Game, Table } from '../api/types';
import { duration, sentences, someOf, timeOfDay } from '../lib/text';
import { addresses, navigate } from '../routes';
import { Button } from '../ui/Button';
import { TaskButton } from '../ui/TaskButton';
import type { Feed } from './feed';

/** Looks for an opponent on the terms of a table that a seek made. */
export const seekAgain = async (table: Table): Promise<void> =>
  navigate(addresses.table((await seek(termsOf(table))).id));

/** A time of day would not say which day a far deadline is on. */
function when(deadline: string): string {
  const seconds = (localTime(deadline) - performance.now()) / 1000;
  return seconds < 3600 ? `At ${timeOfDay(deadline)}` : `In ${duration(seconds)}`;
}

/** What the next game is waiting for, if it is not the viewer. */
export function describeWait(table: Table): string {
  const awaited = table.status === 'open' && someOf(unready(table).map(({ name }) => name));
  const rule = table.ready_deadline && `${when(table.ready_deadline)} the unready sit out.`;
  return awaited ? sentences(`Waiting for ${awaited} to be ready.`, rule) : '';
}

function nameOfNext({ game_id, match, current_match }: Table): string {
  if (!game_id) return 'Start the game';
  return match && current_match.status === 'open' ? 'Next game' : 'Rematch';
}

/** A member's one button towards the next game. The last to be ready starts it, so that nobody is torn from the result. */
export function NextGame({ table, feed }: { table: Table; feed: Feed }) {
  // The table's `actions` are not sent again when the host's time runs out.
  const mayStart = usePassed(table.may_start_at) || table.actions.includes('start');
  const own = ownMember(table);
  if (!own || table.status !== 'open') return null;

  const show = (game?: Game) => game && feed.catchUp(game);
  const start = () => startNext(table).then(show);
  const accept = () => agree(table, own).then(show);
  const offer = (name: string, task: () => Promise<unknown>) => (
    <TaskButton class="button primary" data-next task={task}>
      {name}
    </TaskButton>
  );
  const startAnyway = (text: string) => (
    <TaskButton task={start} ask={{ title: 'Start now?', text, action: 'Start anyway' }}>
      Start now
    </TaskButton>
  );

  const alone = seated(table).length === 1 && table.members.length > 1 && table.game_id !== null;
  const play = nameOfNext(table);
  if (!playsNext(table)) {
    return mayStart && isHost(table) ? startAnyway(sentences('You are sitting out.', describeWait(table))) : null;
  }
  if (alone && table.seek) return offer('New opponent', () => removeMember(table, own).then(() => seekAgain(table)));
  // A table that starts by itself always takes one's word, which then stands even if another's has lapsed.
  if (mayStart && unready(table).length === 0)
    return offer(alone ? 'Play alone' : play, table.auto_start ? accept : start);
  const asked = otherPeople(table).length > 0 || table.auto_start;
  if (table.actions.includes('ready') && asked) return offer(table.game_id ? play : 'I’m ready', accept);
  if (mayStart) return startAnyway(describeWait(table));
  // It keeps its place, or a second tap would land on its neighbour.
  return (
    <Button class="button primary" off>
      Waiting…
    </Button>
  );
}
