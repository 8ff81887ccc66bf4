import { api, ok } from '../api/client';
import type { Analysis, Decision, Game, Step } from '../api/types';
import { isOwn } from '../games/common';

/** What each panel of the analysis draws on. */
export interface Study {
  game: Game;
  analysis: Analysis;
  steps: Step[];
  /** The step on screen. */
  index: number;
  /** Brings a step into view, with the lesson of a decision that was made there. */
  show: (index: number, decision?: Decision) => void;
}

export const loadAnalysis = (id: string): Promise<Analysis> =>
  ok(api.GET('/v1/games/{id}/analysis', { params: { path: { id }, query: { words: true } } }));

/** Points given up to play for the win are graded `good` at worst, so they are never among these. */
export const isMistake = ({ grade }: Pick<Decision, 'grade'>): boolean => grade !== 'best' && grade !== 'good';

/** The dearest mistakes. The viewer's come first and apart, or an easy bot's would crowd them out. */
export function costliest({ game, analysis }: Study): [own: Decision[], others: Decision[]] {
  const mistakes = analysis.decisions.filter(isMistake).sort((a, b) => b.cost - a.cost);
  const own = mistakes.filter(({ seat }) => isOwn(game, seat)).slice(0, 5);
  return [own, mistakes.filter(({ seat }) => !isOwn(game, seat)).slice(0, own.length > 2 ? 3 : 5)];
}
