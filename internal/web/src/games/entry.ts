import type { ComponentChildren } from 'preact';
import type { Move } from 'parlor-client';
import type { Action, Game, ReasonCode, Suggestion, TableEvent } from '../api/types';
import type { Lazy } from '../ui/lazy';
import type { BoardProps, Sitter } from './common';

export interface OptionsProps<O> {
  options: O;
  onChange: (options: O) => void;
}

/** Milliseconds, by the type of event. */
type Durations = Partial<Record<TableEvent['type'], number>>;

/** All that the rest of the client knows of a game. What it allows, and what happens in it, the server says. */
export interface Entry<G extends Game = Game> {
  name: string;
  pitch: string;
  Art: () => ComponentChildren;
  /** How many bots a one-click game has. */
  rivals: number;
  /** It has no secrets, so it can be played alone or on a shared device, and a replay has one viewpoint. */
  open?: boolean;
  /** It has the option `real_dice`, with which Parlor only keeps the score. */
  realDice?: boolean;
  /** Its games give points, which a match of so many games adds up. */
  scored?: boolean;

  OptionFields: (props: OptionsProps<G['options']>) => ComponentChildren;
  describeOptions: (options: G['options']) => string;
  /** None of its options is a house rule. */
  rankedWithAnyOptions?: boolean;

  /** It is fetched apart, so that no page loads a board that it does not show. */
  Board: Lazy<BoardProps<G>>;
  /** How long each animation takes, with time to see what it has brought. */
  animations: Durations;
  /** Moments that must be seen, however much has happened since. */
  turningPoints?: Durations;

  /** The action that is on offer whenever a player has something to decide. */
  choice?: Action;
  /** The event that a player's choice brings. */
  chosen?: TableEvent['type'];
  /** A move from a hint or an analysis, as an instruction. `game` is the position in which it is made. Only equal moves read alike. */
  describeMove(move: Suggestion, game: G): string;
  /**
   * A past position as a quiz sets it, with no trace of what was chosen there. Its `actions` are those that answer.
   * `step` is the board's latest move that is no answer, such as holding dice.
   */
  rehearse?(game: G, step?: Move): G;
  /** What the game is waiting for, if not for one seat's turn. */
  describeTurn?: (game: G) => string;
  /** Whether a seat has been knocked out. */
  isOut?: (game: G, seat: number) => boolean;
  /** A side's total at the end, given its best-placed seat. */
  totalOf?: (game: G, sitter: Sitter) => string | undefined;
  /** The name of each sort of mistake, if the server splits this game's scores into skill and luck. */
  habits?: Partial<Record<ReasonCode, string>>;
}
