import type { Game, Hint, Seat, Suggestion, TableEvent } from '../api/types';
import { entryOf } from './catalog';
import { isYou, nameOf, type Sitter } from './common';
import { allOf } from './events';

export const describeMove = (move: Suggestion, game: Game): string => entryOf(game.kind).describeMove(move, game);

export const describeValue = (value: number, unit: Hint['unit']): string =>
  unit === 'points' ? `${value.toFixed(1)} points` : `${(value * 100).toFixed(1)}%`;

/** Whether a bot has a seat's turn. After a time-out it plays all at once, in steps that offer no actions. */
function isStoodIn(game: Game, seat: number, events: TableEvent[]): boolean {
  const late = allOf(events, 'seat_timed_out').some((one) => one.seat === seat && one.at === events.at(-1)?.at);
  return Boolean(game.seats[seat]?.away) || (late && game.actions.length === 0);
}

/** Whose move it is, after those events. */
export function describeTurn(game: Game, events: TableEvent[] = []): string {
  const special = entryOf(game.kind).describeTurn;
  if (special) return special(game);
  const [first] = game.waiting_for;
  if (first === undefined) return `Game ${game.number}`;
  if (!game.waiting_for.some((seat) => isYou(game, seat))) return `${nameOf(game, first)}’s turn`;
  return isStoodIn(game, first, events) ? 'A bot plays' : 'Your turn';
}

const exits: Record<NonNullable<Seat['resign_cause']>, string> = {
  gave_up: 'gave up',
  left_table: 'gone',
  timed_out: 'forfeited',
  abandoned: 'forfeited',
};

/** How a seat went out, if it resigned. */
export const exitOf = (seat?: Seat): string | undefined =>
  seat?.resign_cause ? (exits[seat.resign_cause] ?? 'left') : undefined;

/** A side's total, and how it went out if it is one seat that resigned. */
export function noteOn(game: Game, sitter: Sitter): string {
  const exit = !sitter.team && exitOf(game.seats[sitter.seat]);
  return [entryOf(game.kind).totalOf?.(game, sitter), exit].filter(Boolean).join(', ');
}
