import { Refusal } from '../api/client';
import { usePassed } from '../api/clock';
import { changeMember, otherPeople, ownMember, startGame } from '../api/tables';
import type { Table } from '../api/types';
import { someOf } from '../lib/text';
import { TaskButton } from '../ui/TaskButton';
import type { Feed } from './feed';

const unready = (table: Table) => otherPeople(table).filter(({ ready }) => !ready);

async function begin(table: Table, feed: Feed): Promise<void> {
  try {
    await feed.catchUp(await startGame(table.id));
  } catch (error) {
    // Of two who ask for a rematch at once, one is refused, and both have what they asked for.
    if (!(error instanceof Refusal && error.code === 'game_in_progress')) throw error;
  }
}

/** What the next game is waiting for, if it is not the viewer. */
export function describeWait(table: Table): string {
  const awaited = someOf(unready(table).map(({ name }) => name));
  if (table.status !== 'open') return '';
  if (awaited && table.ready_deadline) return `Waiting for ${awaited}. Whoever is not ready in two minutes sits out.`;
  return awaited && `Waiting for ${awaited} to be ready.`;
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
  const button = (name: string, task: () => Promise<unknown>) => (
    <TaskButton class="button primary" data-next task={task}>
      {name}
    </TaskButton>
  );

  const play = table.game_id ? 'Rematch' : 'Start the game';
  if (own.sitting_out && !mayStart) return null;
  if (mayStart && unready(table).length === 0) return button(play, start);
  if (!own.ready && !own.sitting_out)
    return otherPeople(table).length > 0 ? button(table.game_id ? play : 'I’m ready', agree) : null;
  if (!mayStart) return null;
  const ask = { title: 'Start without waiting?', text: describeWait(table), action: 'Start anyway' };
  return (
    <TaskButton task={start} ask={ask}>
      Start now
    </TaskButton>
  );
}
