import type { ComponentChildren } from 'preact';
import { localTime, usePassed } from '../api/clock';
import {
  agree,
  changeMember,
  isHost,
  otherPeople,
  ownMember,
  playsNext,
  removeMember,
  seated,
  startNext,
  unready,
} from '../api/tables';
import type { Game, Table } from '../api/types';
import { duration, sentences, someOf, timeOfDay } from '../lib/text';
import { TaskButton } from '../ui/TaskButton';
import type { Feed } from './feed';
import { seekAgain } from './WayOut';

/** A time of day would not say which day a far deadline is on. */
function when(deadline: string): string {
  const seconds = (localTime(deadline) - performance.now()) / 1000;
  return seconds < 3600 ? `At ${timeOfDay(deadline)}` : `In ${duration(seconds)}`;
}

/** Whether the viewer is the only one left to play, of several. */
export const isAlone = (table: Table): boolean =>
  playsNext(table) && seated(table).length === 1 && table.members.length > 1 && table.game_id !== null;

/** Who is missing, if the next game cannot be played with those who are seated. */
export function describeLack(table: Table): string {
  if (table.status !== 'open') return '';
  const empty = table.teams.find(({ size }) => size === 0);
  if (empty) return `The ${empty.team} team is empty.`;
  return isAlone(table) && !table.actions.includes('start') ? 'Nobody is left to play against.' : '';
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

const askToMoveOn = {
  title: 'Leave this table?',
  text: 'You look for another opponent on the same terms, and cannot come back.',
  action: 'Leave and look',
};

interface Props {
  table: Table;
  feed: Feed;
  /** What to offer when the game depends on others. */
  children?: ComponentChildren;
}

/** A member's one button towards the next game. The last to be ready starts it, so that nobody is torn from the result. */
export function NextGame({ table, feed, children }: Props) {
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
  const moveOn = () => removeMember(table, own).then(() => seekAgain(table));

  const alone = isAlone(table);
  const lacking = describeLack(table) !== '';
  const play = nameOfNext(table);
  if (!playsNext(table)) {
    return mayStart && isHost(table) ? startAnyway(sentences('You are sitting out.', describeWait(table))) : null;
  }
  if (table.seek && (alone || lacking)) return offer('New opponent', moveOn);
  if (lacking) return <>{children}</>;
  // A table that starts by itself always takes one's word, which then stands even if another's has lapsed.
  if (mayStart && unready(table).length === 0)
    return offer(alone ? 'Play alone' : play, table.auto_start ? accept : start);
  const asked = otherPeople(table).length > 0 || table.auto_start;
  if (table.actions.includes('ready') && asked) return offer(table.game_id ? play : 'I’m ready', accept);
  if (mayStart) return startAnyway(describeWait(table));
  if (!table.seek) return <>{children}</>;
  // It asks first, since it has taken the place of Rematch, where a second tap would land.
  return (
    <TaskButton task={moveOn} ask={askToMoveOn}>
      New opponent
    </TaskButton>
  );
}

/** Takes back the viewer's word on the next game, while that waits for other people. */
export function Withdraw({ table, ...button }: { table: Table; class?: string }) {
  const own = ownMember(table);
  const waits = unready(table).length > 0 || !table.actions.includes('start');
  if (!own || !table.actions.includes('unready') || !waits || otherPeople(table).length === 0) return null;
  return (
    <TaskButton task={() => changeMember(table, own, { ready: false })} {...button}>
      {table.game_id ? 'Withdraw offer' : 'I’m not ready'}
    </TaskButton>
  );
}
