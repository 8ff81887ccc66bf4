import type { ComponentChildren } from 'preact';
import type { Move } from 'parlor-client';
import { session } from '../api/session';
import type { Action, Game, GameSummary, TableEvent } from '../api/types';
import type { Mood } from '../art/Character';

export interface Controls {
  /** Whether the server offers that action, and no move is under way. */
  can: (action: Action) => boolean;
  /** Resolves once the move's outcome, or its refusal, is on screen. */
  move: (move: Move) => Promise<void>;
  /** The move that is under way. */
  pending?: Move;
}

/** What every game's board draws, live, in a replay or in a quiz. */
export interface BoardProps<G extends Game = Game> {
  game: G;
  /** All that has led to this state, oldest first. */
  events: TableEvent[];
  /** The last of them, if it is to be animated. */
  event?: TableEvent;
  /** How many milliseconds that has before the next may come. */
  dwell?: number;
  /** Absent for a spectator and in a replay. */
  controls?: Controls;
  /** Whose turn it is, or the result. Each board finds it a place. */
  status: ComponentChildren;
}

/** A seat of a game, or of a game in a list. */
export type Sitter = GameSummary['seats'][number];

type Seated = { seats: Sitter[] };

/** Whether a seat is the viewer's or their local member's. Unlike `isMine`, it holds from any viewpoint of a replay. */
export const isOwn = (game: Seated, seat: number | null): boolean =>
  session.value !== null && game.seats[seat ?? -1]?.player_id === session.value.player.id;

/** Whether a seat is addressed as "You". People who share a device all go by their names. */
export const isYou = (game: Seated, seat: number | null): boolean =>
  isOwn(game, seat) && !game.seats.some((other) => other.seat !== seat && isOwn(game, other.seat));

export const nameOf = (game: Seated, seat: number | null): string =>
  isYou(game, seat) ? 'You' : (game.seats[seat ?? -1]?.name ?? 'Someone');

/** Whether a seat is played on this device. */
export const isMine = (game: Game, seat: number | null): boolean => game.your_seats.includes(seat ?? -1);

export const isMyTurn = (game: Game): boolean => game.waiting_for.some((seat) => isMine(game, seat));

/** Seats by their places, and last those that have none. */
export const byPlace = (seats: Sitter[]): Sitter[] =>
  seats.toSorted((a, b) => (a.place ?? seats.length + 1) - (b.place ?? seats.length + 1));

/** The first of each side's seats, to stand for it. */
export const sidesOf = (seats: Sitter[]): Sitter[] =>
  seats.filter(({ team }, index) => !team || seats.findIndex((other) => other.team === team) === index);

/** The sides that showed up to a finished game, the best first. */
const placedSides = (game: Game): Sitter[] => sidesOf(byPlace(game.seats)).filter(({ place }) => place);

/** How a seat fared, by its place: the game's `result` may have a no-show win. Without a rival there is no outcome. */
export function outcomeOf(game: Game, seat: number): 'win' | 'draw' | 'loss' | 'solo' | undefined {
  const place = game.seats[seat]?.place;
  if (!place) return undefined;
  if (game.seats.length === 1) return 'solo';
  const [, second] = placedSides(game);
  if (!second) return undefined;
  if (place > 1) return 'loss';
  return second.place === 1 ? 'draw' : 'win';
}

export function moodOf(game: Game, seat: number): Mood {
  const outcome = outcomeOf(game, seat);
  if (outcome === 'win') return 'happy';
  return outcome === 'loss' || game.seats[seat]?.resigned ? 'beaten' : 'calm';
}
