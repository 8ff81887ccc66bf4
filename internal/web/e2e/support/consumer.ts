// A user's program, which is only compiled. Each expected error shows that a type is not `any`.
import { Parlor, ParlorError, type Game, type Schemas } from 'parlor-client';

const parlor = new Parlor('http://127.0.0.1:8080', { appKey: 'key', player: 'ada' });
const table = await parlor.seek({ kind: 'yahtzee', max_seats: 2 }, { steps: true });
table.on('event', (event) => event.type === 'category_scored' && console.log(event.text, event.data.category));
table.on('game', (game) => game.kind === 'ninety_nine' && game.state.count.toFixed());
table.on('connection', (state) => state === 'polling');
(await parlor.inbox()).on('inbox', ({ items }) => items[0].table_id);

const game: Game = await table.move({ action: 'roll' });
const params = { path: { id: game.id } };
await table.move((await parlor.api.GET('/v1/games/{id}/hint', { params })).moves[0]);
const [decision] = (await parlor.api.GET('/v1/games/{id}/analysis', { params })).decisions;
for (const move of (await parlor.hintBefore(game.id, decision)).moves) {
  console.log(move.action === 'play' && move.card, move.cost.toFixed(), move.reason?.text);
}
await table.move({ action: 'vote', choice: 'hit' });
await table.act({ action: 'add_bot', bot: { level: 'hard' } });
await parlor.api.POST('/v1/games/{id}/rolls', { params });
export const me: Schemas['Me'] = await parlor.api.GET('/v1/players/me');
export const file: Blob = await parlor.api.GET('/v1/players/me/export', { parseAs: 'blob' });
export const isStale = (error: unknown): boolean => error instanceof ParlorError && error.code === 'stale_prompt';

const league = await parlor.createLeague({ name: 'Friday', kind: 'yahtzee', match: { wins: 2 } });
league.on('league', ({ round }) => round?.your_table_id && parlor.watch(round.your_table_id));
league.on('standings', ({ items }) => items[0].points.toFixed());
await league.endRound((await league.beginRound({ seconds: 600 })).number);

// @ts-expect-error no such kind
await parlor.createTable({ kind: 'chess' });
// @ts-expect-error no such topic
table.on('games', () => {});
// @ts-expect-error only 99 has a count
table.on('game', (game) => game.state.count);
// @ts-expect-error a score needs its category
await table.move({ action: 'score' });
// @ts-expect-error an invitation needs its player
await table.act({ action: 'invite' });
// @ts-expect-error no such method at this route
await parlor.api.PUT('/v1/kinds');
// @ts-expect-error the path needs its id
await parlor.api.GET('/v1/games/{id}');
// @ts-expect-error the body is required
await parlor.api.POST('/v1/games/{id}/plays', { params });
// @ts-expect-error no such query parameter
await parlor.api.GET('/v1/tables', { params: { query: { colour: 'red' } } });
// @ts-expect-error no such field in the answer
console.log((await parlor.api.GET('/v1/players/me')).nickname);
