import type { Step, TableEvent } from '../api/types';
import { isMine } from '../games/common';
import { prefersStillness } from '../lib/motion';

type Durations = Partial<Record<TableEvent['type'], number>>;

/** Moments that must be seen, however much has happened since. */
const turningPoints: Durations = { ballot_closed: 700, round_finished: 1800, seat_eliminated: 1200 };

/** How long each animation takes, with time to see what it has brought. */
const animations: Durations = {
  dice_rolled: 1000,
  dice_frozen: 250,
  category_scored: 500,
  card_dealt: 350,
  card_drawn: 250,
  card_played: 380,
  hands_swapped: 500,
};

/** The time that the events which are waiting share. */
const catchUpTime = 2400;

/** How many milliseconds an event stays on screen while `backlog` more wait behind it. */
export function dwell({ event, game }: Step, backlog: number): number {
  // One's own dice moved at the click, and whoever moves on has seen enough.
  const ownTurnGoesOn = isMine(game, event.seat) && game.actions.includes('score');
  if (ownTurnGoesOn) return 0;
  const animation = prefersStillness() ? 0 : (animations[event.type] ?? 0);
  return turningPoints[event.type] ?? Math.min(animation, catchUpTime / backlog);
}
