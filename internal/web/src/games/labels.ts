import type { Game, Hint, Seat, Suggestion } from '../api/types';
import { entryOf } from './catalog';
import { isYou, nameOf, type Sitter } from './common';

export const describeMove = (move: Suggestion, game: Game): string => entryOf(game.kind).describeMove(move, game);

export const describeValue = (value: number, unit: Hint['unit']): string =>
  unit === 'points' ? `${value.toFixed(1)} points` : `${(value * 100).toFixed(1)}%`;

/** Whose move it is. */
export function describeTurn(game: Game): string {
  const special = entryOf(game.kind).describeTurn;
  if (special) return special(game);
  const [first] = game.waiting_for;
  if (first === undefined) return `Game ${game.number}`;
  return game.waiting_for.some((seat) => isYou(game, seat)) ? 'Your turn' : `${nameOf(game, first)}’s turn`;
}

const exits: Record<NonNullable<Seat['resign_cause']>, string> = {
  gave_up: 'gave up',
  left_table: 'left the table',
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
