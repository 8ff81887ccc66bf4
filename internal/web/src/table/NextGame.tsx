import { isRefusal } from '../api/client';
import { usePassed } from '../api/clock';
import {
  changeMember,
  isHost,
  otherPeople,
  ownMember,
  playsNext,
  removeMember,
  seated,
  seek,
  startGame,
  termsOf,
} from '../api/tables';
import type { Table } from '../api/types';
import { sentences, someOf, timeOfDay } from '../lib/text';
import { addresses, navigate } from '../routes';
import { Button } from '../ui/Button';
import { TaskButton } from '../ui/TaskButton';
import type { Feed } from './feed';

const unready = (table: Table) => otherPeople(table).filter(({ ready }) => !ready);

async function begin(table: Table, feed: Feed): Promise<void> {
  try {
    await feed.catchUp(await startGame(table.id));
  } catch (error) {
    // Of two who ask for a rematch at once, one is refused, and both have what they asked for.
    if (!isRefusal(error, 'game_in_progress')) throw error;
  }
}

/** Looks for an opponent on the terms of a table that a seek made. */
export const seekAgain = async (table: Table): Promise<void> =>
  navigate(addresses.table((await seek(termsOf(table))).id));

/** What the next game is waiting for, if it is not the viewer. */
export function describeWait(table: Table): string {
  const awaited = table.status === 'open' && someOf(unready(table).map(({ name }) => name));
  const rule = table.ready_deadline && `At ${timeOfDay(table.ready_deadline)} the unready sit out.`;
  return awaited ? sentences(`Waiting for ${awaited} to be ready.`, rule) : '';
}

/** A member's one button towards the next game. The last to be ready starts it, so that nobody is torn from the result. */
export function NextGame({ table, feed }: { table: Table; feed: Feed }) {
  // The table's `actions` are not sent again when the host's time runs out.
  const mayStart = usePassed(table.may_start_at) || table.actions.includes('start');
  const own = ownMember(table);
  if (!own || table.status !== 'open') return null;

  const start = () => begin(table, feed);
  const agree = async () => {
    const now = await changeMember(table, own, { ready: true });
    if (now.actions.includes('start') && unready(now).length === 0) await begin(now, feed);
  };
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
  const play = table.game_id ? 'Rematch' : 'Start the game';
  if (!playsNext(table)) {
    return mayStart && isHost(table) ? startAnyway(sentences('You are sitting out.', describeWait(table))) : null;
  }
  if (alone && table.seek) return offer('New opponent', () => removeMember(table, own).then(() => seekAgain(table)));
  // A table that starts by itself always takes one's word, which then stands even if another's has lapsed.
  if (mayStart && unready(table).length === 0)
    return offer(alone ? 'Play alone' : play, table.auto_start ? agree : start);
  const asked = otherPeople(table).length > 0 || table.auto_start;
  if (table.actions.includes('ready') && asked) return offer(table.game_id ? play : 'I’m ready', agree);
  if (mayStart) return startAnyway(describeWait(table));
  // It keeps its place, or a second tap would land on its neighbour.
  return (
    <Button class="button primary" off>
      Waiting…
    </Button>
  );
}
