import type { TableEvent } from '../api/types';
import { sentences } from '../lib/text';

type EventOf<T extends TableEvent['type']> = Extract<TableEvent, { type: T }>;

export const allOf = <T extends TableEvent['type']>(events: TableEvent[], type: T): EventOf<T>[] =>
  events.filter((event): event is EventOf<T> => event.type === type);

/** The events after the last one of a type. */
export const since = (events: TableEvent[], type: TableEvent['type']): TableEvent[] =>
  events.slice(events.findLastIndex((event) => event.type === type) + 1);

/** All that the server says of an event. */
export const wordsOf = (event: TableEvent | undefined): string => sentences(event?.text, event?.note);

/** The events that a log lists. */
export const logOf = (events: TableEvent[]): TableEvent[] => events.filter(({ text, minor }) => text && !minor);

/** The last line of a log that is more than talk. */
export const latestOf = (log: TableEvent[]): TableEvent | undefined =>
  log.findLast(({ type }) => type !== 'member_reacted');

/** How a game ended, as a heading, and why. */
export function resultOf(events: TableEvent[]): { headline: string; reason?: string } {
  const [end] = allOf(events, 'game_finished');
  return { headline: end?.text?.replace(/\.$/, '') ?? 'The game is over', reason: end?.note };
}
