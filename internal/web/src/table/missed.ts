import { api, byId, ok } from '../api/client';
import type { TableEvent } from '../api/types';
import { allOf } from '../games/events';
import { useLoad } from '../lib/load';

async function endOf(id: string): Promise<TableEvent[]> {
  const game = await ok(api.GET('/v1/games/{id}', byId(id)));
  const params = { path: { id: game.table_id }, query: { after: game.seq - 1, limit: 50, words: true } };
  const [end, ...after] = (await ok(api.GET('/v1/tables/{id}/events', { params }))).items;
  if (end?.type !== 'game_finished') return [];
  const decided = allOf(after, 'match_ended').filter(({ at }) => at === end.at);
  return [{ ...end, text: `Game ${game.number}: ${end.text}`, news: true }, ...decided];
}

/** The result of a game that the next one has swept away, and of the match that it decided, as news. */
export function useMissedResult(id: string | undefined): TableEvent[] {
  const end = useLoad(async () => (id ? endOf(id) : []), [id]).data;
  return (id && end) || [];
}
