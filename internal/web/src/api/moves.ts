import { api, byId, ok } from './client';
import type { Category, Choice, Game } from './types';

export type Move =
  | { action: 'roll' | 'freeze'; frozen: number[] }
  | { action: 'score'; category: Category }
  | { action: 'vote'; choice: Choice }
  | { action: 'play'; card: string }
  | { action: 'resign'; seat: number }
  | { action: 'call_clock' | 'return' };

/** Sends a move with the prompt that was on screen, so that it can never count for a later one. */
export function sendMove(game: Game, move: Move): Promise<Game> {
  const target = byId(game.id);
  const prompt = game.prompt ?? 0;
  switch (move.action) {
    case 'roll':
      return ok(api.POST('/v1/games/{id}/rolls', { ...target, body: { prompt, frozen: move.frozen } }));
    case 'freeze':
      return ok(api.PUT('/v1/games/{id}/frozen-dice', { ...target, body: { prompt, positions: move.frozen } }));
    case 'score':
      return ok(api.POST('/v1/games/{id}/scores', { ...target, body: { prompt, category: move.category } }));
    case 'vote':
      return ok(api.PUT('/v1/games/{id}/vote', { ...target, body: { prompt, choice: move.choice } }));
    case 'play':
      return ok(api.POST('/v1/games/{id}/plays', { ...target, body: { prompt, card: move.card } }));
    case 'resign':
      // Giving up answers no prompt: it must hold even if the others have moved meanwhile.
      return ok(api.POST('/v1/games/{id}/resignations', { ...target, body: { seat: move.seat } }));
    case 'call_clock':
      return ok(api.POST('/v1/games/{id}/clock-calls', { ...target, body: { prompt } }));
    case 'return':
      return ok(api.DELETE('/v1/games/{id}/clock-calls', target));
  }
}
