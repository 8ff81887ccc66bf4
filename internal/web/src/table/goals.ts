import type { Goal, Kind, Match, Table } from '../api/types';
import { entryOf } from '../games/catalog';
import { duration, plural } from '../lib/text';

/** What decides a match, such as "First to 3 wins". */
export function nameOfGoal(goal: Goal | null): string {
  if (goal?.wins) return `First to ${plural(goal.wins, 'win')}`;
  return goal?.games ? plural(goal.games, 'game') : 'Endless score';
}

/** A clock, such as "1 minute a move", or nothing if there is none. */
export const nameOfClock = ({ move_seconds, clock_per }: Pick<Table, 'move_seconds' | 'clock_per'>): string =>
  move_seconds ? `${duration(move_seconds)} a ${clock_per}` : '';

/** The figure of a running score that the match goes by. */
export const measureOf = (goal: Goal | null) => (goal?.games ? 'points' : 'wins');

export const goesBySum = (kind: Kind, goal?: Goal | null): boolean => Boolean(goal?.games && entryOf(kind).scored);

/** What comes before the sum, in a match that has one. */
export const forfeitRule = (kind: Kind, goal?: Goal | null): string =>
  goesBySum(kind, goal)
    ? 'The highest sum wins the match, but only among those who have given up or missed the fewest games.'
    : '';

type Outcome = Partial<Pick<Match, 'goal'>> &
  Pick<Match, 'winners'> & { scores: Pick<Match['scores'][number], 'member_id' | 'score'>[] };

/** Why a sum did not take a match, if someone who lost it has as much as a winner. */
export function explainUpset(kind: Kind, { goal, scores, winners }: Outcome): string {
  const best = scores.find(({ member_id }) => winners.includes(member_id))?.score.points ?? Infinity;
  const upset = scores.some(
    ({ member_id, score }) => score.games > 0 && score.points >= best && !winners.includes(member_id),
  );
  return upset && goesBySum(kind, goal) ? 'Giving up, missing a game or leaving outweighs the sum.' : '';
}
