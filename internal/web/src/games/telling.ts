import type { Game, TableEvent } from '../api/types';

/** An event among those of its game. `game` stands at the last of them. */
export interface Moment {
  event: TableEvent;
  /** All that came before it, oldest first. */
  before: TableEvent[];
  after: TableEvent[];
  game: Game;
}

/** A `detail` is only a replay's caption. A `step` is in the log too, and `news` also stays up until it is read. */
export type Weight = 'detail' | 'step' | 'news';

export interface Told {
  text: string;
  weight: Weight;
}

/** Puts into words the events that it knows. */
export type Teller = (moment: Moment) => Told | undefined;

export const detail = (text: string): Told => ({ text, weight: 'detail' });

export const step = (text: string, isNews = false): Told => ({ text, weight: isNews ? 'news' : 'step' });

export type EventOf<T extends TableEvent['type']> = Extract<TableEvent, { type: T }>;

export const allOf = <T extends TableEvent['type']>(events: TableEvent[], type: T): EventOf<T>[] =>
  events.filter((event): event is EventOf<T> => event.type === type);

/** The events after the last one of a type. */
export const since = (events: TableEvent[], type: TableEvent['type']): TableEvent[] =>
  events.slice(events.findLastIndex((event) => event.type === type) + 1);
