import type { Step, TableEvent } from '../api/types';
import { prefersStillness } from '../lib/motion';

type Durations = Partial<Record<TableEvent['type'], number>>;

/** Moments that must be seen, however much has happened since. */
const turningPoints: Durations = { round_finished: 1800, seat_eliminated: 1200 };

/** How long each animation takes. */
const animations: Durations = {
  dice_rolled: 600,
  dice_frozen: 250,
  category_scored: 400,
  card_dealt: 350,
  ballot_closed: 400,
  card_drawn: 250,
  card_played: 380,
  hands_swapped: 500,
};

/** How many milliseconds an event stays on screen while `backlog` more wait behind it. */
export function dwell({ event, game }: Step, backlog: number): number {
  // One's own dice moved at the click.
  const alreadyShown = event.type === 'dice_frozen' && game.actions.includes('freeze');
  if (document.hidden || alreadyShown) return 0;
  const animation = prefersStillness() ? 0 : (animations[event.type] ?? 0);
  return turningPoints[event.type] ?? Math.min(animation, 1000 / backlog);
}
