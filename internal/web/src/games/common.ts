import type { ComponentChildren } from 'preact';
import type { Move } from '../api/moves';
import { session } from '../api/session';
import type { Action, Game, TableEvent } from '../api/types';
import type { Mood } from '../art/Character';

export interface Controls {
  /** Whether the server offers that action, and no move is under way. */
  can: (action: Action) => boolean;
  /** Resolves once the move's outcome, or its refusal, is on screen. */
  move: (move: Move) => Promise<void>;
}

/** What every game's board draws, live or in a replay. */
export interface BoardProps<G extends Game = Game> {
  game: G;
  /** What led to this state, to animate. */
  event?: TableEvent;
  /** Absent for a spectator and in a replay. */
  controls?: Controls;
  /** Whose turn it is, or the result. Each board finds it a place. */
  status: ComponentChildren;
}

/** Whether a seat is addressed as "You". People who share a device all go by their names. */
export function isYou(game: Game, seat: number | null): boolean {
  const mine = game.seats.filter((sitter) => sitter.player_id === session.value?.player.id);
  return mine.length === 1 && mine[0]?.seat === seat;
}

export const nameOf = (game: Game, seat: number | null): string =>
  isYou(game, seat) ? 'You' : (game.seats[seat ?? -1]?.name ?? 'Someone');

export const outcomeOf = (game: Pick<Game, 'result'>, seat: number) =>
  game.result?.seats.find((result) => result.seat === seat)?.outcome;

export function moodOf(game: Game, seat: number): Mood {
  const outcome = outcomeOf(game, seat);
  if (outcome === 'win') return 'happy';
  return outcome === 'loss' || game.seats[seat]?.resigned ? 'beaten' : 'calm';
}
