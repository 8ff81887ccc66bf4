import { api, byId, ok } from '../api/client';
import type { TableEvent } from '../api/types';
import type { Line } from '../games/log';
import { describeResult, explainResult } from '../games/result';
import { useLoad } from '../lib/load';

async function recount(id: string): Promise<string> {
  const game = await ok(api.GET('/v1/games/{id}', byId(id)));
  // What decided it is among its last events.
  const params = { path: { id }, query: { after: Math.max(0, game.seq - 100) } };
  const { items } = await ok(api.GET('/v1/games/{id}/events', { params }));
  return `Game ${game.number}: ${describeResult(game).replace(/\w$/, '$&.')} ${explainResult(game, items)}`;
}

/** The result of a game that the next one has swept away, as news from just before that one's start. */
export function useMissedResult(id: string | undefined, start: TableEvent | undefined): Line[] {
  const text = useLoad(async () => id && recount(id), [id]).data;
  return id && text && start ? [{ text, weight: 'news', seq: start.seq - 1, at: start.at }] : [];
}
