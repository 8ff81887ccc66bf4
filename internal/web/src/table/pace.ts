import type { Game, Step } from '../api/types';
import { entryOf } from '../games/catalog';
import { isMine, isMyTurn } from '../games/common';
import { hasChoice } from '../games/turns';
import { prefersStillness } from '../lib/motion';

/** The time that the events which are waiting share. */
const catchUpTime = 2400;

/** How many milliseconds of a player's clock the moves before may take. What is left then is shown at once. */
export const grace = 500;

export const isOnTheClock = (game: Game): boolean => game.time_left_ms !== null && isMyTurn(game);

/** How many milliseconds an event stays on screen while `backlog` more wait behind it. */
export function dwell({ event, game }: Step, backlog: number): number {
  // One's own turn goes on, and whoever moves on has seen enough.
  if (isMine(game, event.seat) && hasChoice(game)) return 0;
  const { animations, turningPoints } = entryOf(game.kind);
  const animation = prefersStillness() ? 0 : (animations[event.type] ?? 0);
  return turningPoints?.[event.type] ?? Math.min(animation, catchUpTime / backlog);
}
