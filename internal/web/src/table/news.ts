import type { Game, TableEvent } from '../api/types';
import { entryOf } from '../games/catalog';
import { isMine } from '../games/common';
import { allOf } from '../games/events';
import { savedSignal } from '../lib/signals';

type Bookmark = Pick<TableEvent, 'seq' | 'at'>;

/** For each of the latest games, the last line that was read. It is kept, so that a reload neither loses nor repeats news. */
const bookmarks = savedSignal<Record<string, Bookmark>>('parlor.read', {});

/** A failover can use a `seq` again, but not a time. */
const isAfter = (line: Bookmark, mark?: Bookmark) =>
  !mark || (Date.parse(line.at) - Date.parse(mark.at) || line.seq - mark.seq) > 0;

export function markRead(game: Game, log: TableEvent[]): void {
  const last = log.at(-1);
  const others = Object.entries(bookmarks.value).filter(([id]) => id !== game.id);
  if (last) bookmarks.value = { ...Object.fromEntries(others.slice(-50)), [game.id]: { seq: last.seq, at: last.at } };
}

const subjectOf = ({ type, seat, data }: TableEvent) => [type, seat, 'member_id' in data && data.member_id].join();

/** The viewer's latest choice, on whichever device. A bot that stands in makes none. */
function lastChoice(game: Game, events: TableEvent[]): TableEvent | undefined {
  const timeOuts = allOf(events, 'seat_timed_out');
  const isOwn = ({ seat, at }: TableEvent) =>
    isMine(game, seat) && !game.seats[seat ?? -1]?.away && !timeOuts.some((late) => late.at === at);
  return events.findLast((event) => event.type === entryOf(game.kind).chosen && isOwn(event));
}

/** Unread news, the latest on each subject. The server never takes news back, so a result clears all but the last move's. */
export function newsOf(game: Game, log: TableEvent[], events: TableEvent[]): TableEvent[] {
  const end = log.find(({ type, game_id }) => type === 'game_finished' && game_id === game.id);
  const current = end ? log.filter(({ at, seq }) => at === end.at && seq < end.seq) : log;
  const acted = lastChoice(game, events)?.seq ?? 0;
  const unread = current.filter((line) => line.news && line.seq >= acted && isAfter(line, bookmarks.value[game.id]));
  return unread.filter((line) => line === unread.findLast((other) => subjectOf(other) === subjectOf(line)));
}
