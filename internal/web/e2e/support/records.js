// Games that are played through the API, and what the tests of their records share.
import assert from 'node:assert/strict';
import { faultsOf } from './inspect.js';
import { parlor } from './suite.js';

export const get = (route, guest) => parlor.server.call('GET', route, guest);

export async function withLogin(name) {
  const guest = await parlor.server.guest(name);
  await guest.call('PUT', '/players/me/login', { username: name, password: 'a long password' });
  return guest;
}

/** Starts a game at a public table with a clock, which is rated if they all have a login. */
export async function startTogether(kind, [host, ...others], settings) {
  const table = await host.post('/tables', { kind, visibility: 'public', move_seconds: 600, ...settings });
  for (const other of others) await other.post(`/tables/${table.id}/members`);
  return host.post(`/tables/${table.id}/games`);
}

/** A careless player's move in each game, which leaves the analysis plenty to say. */
export const careless = {
  async yahtzee(guest, { id }) {
    const { state } = await guest.post(`/games/${id}/rolls`);
    return guest.post(`/games/${id}/scores`, { category: Object.keys(state.scorable)[0] });
  },
  blackjack: (guest, { id, prompt }) => guest.call('PUT', `/games/${id}/vote`, { choice: 'stand', prompt }),
  ninety_nine(guest, { id, state, your_seats: [own] }) {
    return guest.post(`/games/${id}/plays`, { card: state.hands[own].cards.find(({ playable }) => playable).card });
  },
};

/** Plays a game to its end, for people who are given in the order of their seats. */
export async function finish(game, ...people) {
  while (!game.result) {
    const mover = people[game.waiting_for[0]];
    game = await careless[game.kind](mover, game);
  }
  return game;
}

/** Plays a whole game at a new table with instant bots. With a seed it is practice, and always runs the same way. */
export async function play(guest, { seed, ...settings }) {
  const table = await guest.post('/tables', { practice: Boolean(seed), bot_delay_ms: 0, ...settings });
  return finish(await guest.post(`/tables/${table.id}/games`, { seed }), guest);
}

export const signed = (change) => (change > 0 ? `+${change}` : String(change).replace('-', '−'));

export const statsOnly = ['Counts for Stats', 'Not for Leaderboards', 'Not for Rating'];

export const assertFlawless = async (page, name) => assert.deepEqual(await faultsOf(page, name), []);

export const panel = (page, name) => page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });

/** The figures of the chart in `area`, row by row, from its table. */
export async function chartFigures(area) {
  await area.getByText('Show as a table').click();
  await area.getByRole('table').waitFor();
  return area
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.querySelectorAll('td')].map((cell) => cell.textContent)));
}
