import type { Goal } from '../api/types';
import { plural } from '../lib/text';

/** What decides a match, such as "First to 3 wins". */
export function nameOfGoal(goal: Goal | null): string {
  if (goal?.wins) return `First to ${plural(goal.wins, 'win')}`;
  return goal?.games ? plural(goal.games, 'game') : 'Endless score';
}

/** The figure of a running score that the match goes by. */
export const measureOf = (goal: Goal | null) => (goal?.games ? 'points' : 'wins');
