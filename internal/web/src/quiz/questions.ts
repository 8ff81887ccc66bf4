import type { PastHint } from 'parlor-client';
import { api, ok, parlor } from '../api/client';
import type { Analysis, Decision, Game } from '../api/types';
import { isKnown } from '../games/catalog';
import { isMistake, loadAnalysis } from '../replay/study';

/** A mistake to try again. */
export interface Question {
  gameId: string;
  decision: Decision;
}

/** Finds a quiz's question by its index, or none after the last. */
export type Questions = (index: number) => Promise<Question | undefined>;

/** A seat's mistakes, in the order of play. What a stand-in did is not the player's to learn from. */
export const mistakesOf = (gameId: string, { decisions }: Analysis, seat: number): Question[] =>
  decisions
    .filter((decision) => decision.seat === seat && !decision.timed_out && isMistake(decision))
    .map((decision) => ({ gameId, decision }));

export const recentGames = 10;

/** One careless game must not crowd out the others. */
const mostFromAGame = 3;

/** A player's costliest mistakes, from their latest game back. A game is analysed only when its turn comes. */
export function recentMistakes(playerId: string): Questions {
  const params = { path: { id: playerId }, query: { status: 'finished' as const, limit: recentGames } };
  let listed: { id: string; seat: number; questions?: Question[] }[] | undefined;
  return async (index) => {
    listed ??= (await ok(api.GET('/v1/players/{id}/games', { params }))).items.flatMap(({ id, kind, seats }) =>
      seats
        .filter((sitter) => sitter.player_id === playerId && !sitter.local && isKnown(kind))
        .map(({ seat }) => ({ id, seat })),
    );
    for (const game of listed) {
      game.questions ??= mistakesOf(game.id, await loadAnalysis(game.id), game.seat)
        .sort((a, b) => b.decision.cost - a.decision.cost)
        .slice(0, mostFromAGame);
      if (index < game.questions.length) return game.questions[index];
      index -= game.questions.length;
    }
  };
}

/** All that it takes to set a question, and to judge any answer to it. */
export interface Position {
  /** As the seat saw it, with the actions that it had. */
  game: Game;
  hint: PastHint;
  decision: Decision;
}

export async function loadPosition({ gameId: id, decision }: Question): Promise<Position> {
  const query = { at: decision.seq - 1, as_seat: String(decision.seat) };
  const seen = ok(api.GET('/v1/games/{id}', { params: { path: { id }, query } }));
  const [game, hint] = await Promise.all([seen, ok(parlor.hintBefore(id, decision))]);
  return { game: { ...game, actions: [...new Set(hint.moves.map(({ action }) => action))] }, hint, decision };
}
