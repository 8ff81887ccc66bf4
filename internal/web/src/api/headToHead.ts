import { ok, parlor } from './client';
import { useLoad } from '../lib/load';
import { plural } from '../lib/text';

interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

/** The viewer's record against a player, in each kind of game that they have met in. */
export const useHeadToHead = (opponent: string) =>
  useLoad(() => ok(parlor.headToHead(opponent)), [opponent]).data?.filter(({ games }) => games > 0);

/** Adds records up, as in "3 wins, 1 loss". Draws are named only if there are any. */
export function describeRecord(...records: Tally[]): string {
  const sum = (figure: keyof Tally) => records.reduce((total, record) => total + record[figure], 0);
  const draws = sum('draws') > 0 ? `, ${plural(sum('draws'), 'draw')}` : '';
  return `${plural(sum('wins'), 'win')}, ${sum('losses')} ${sum('losses') === 1 ? 'loss' : 'losses'}${draws}`;
}
