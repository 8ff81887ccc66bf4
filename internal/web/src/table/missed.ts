import { api, byId, ok } from '../api/client';
import type { TableEvent } from '../api/types';
import { allOf } from '../games/events';
import { useLoad } from '../lib/load';

async function endOf(id: string): Promise<TableEvent[]> {
  const game = await ok(api.GET('/v1/games/{id}', byId(id)));
  const params = { path: { id }, query: { after: game.seq - 1, words: true } };
  const { items } = await ok(api.GET('/v1/games/{id}/events', { params }));
  return allOf(items, 'game_finished').map((end) => ({ ...end, text: `Game ${game.number}: ${end.text}`, news: true }));
}

/** The result of a game that the next one has swept away, as news. */
export function useMissedResult(id: string | undefined): TableEvent[] {
  const end = useLoad(async () => (id ? endOf(id) : []), [id]).data;
  return (id && end) || [];
}
