import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { button, dice, enabled, fillLogin, giveUp, move, openBoxes, says, story } from './support/play.js';
import { Proxy } from './support/proxy.js';
import { parlor, scenario } from './support/suite.js';

const solo = { kind: 'yahtzee' };

scenario('a reload and a restart of the server lose nothing', async () => {
  const { page } = await parlor.seat('Ada', solo);
  await move(page, button(page, 'Roll'));
  await move(page, button(page, /^Die 2/));
  const before = await dice(page);

  await page.reload();
  await enabled(page, 'Roll').waitFor();
  assert.deepEqual(await dice(page), before);

  await parlor.server.stop();
  await page.getByText('Reconnecting').waitFor();
  assert.deepEqual(await dice(page), before);
  // A move that is made in the dark arrives once the server is back.
  await button(page, 'Roll').click();
  await parlor.server.start();
  await page.getByText('1 roll left').waitFor();
  await page.getByText('Reconnecting').waitFor({ state: 'detached' });
  assert.deepEqual((await dice(page))[1], before[1]);
  await openBoxes(page).first().click();
  await page.getByText('Round 2').waitFor();
  parlor.excuse(/net::ERR_|status of 503/);
});

scenario('a double click makes one move, even if the first is answered before the second', async () => {
  const { page } = await parlor.seat('Ada', solo);
  await button(page, 'Roll').hover();
  await enabled(page, 'Roll').waitFor();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await openBoxes(page).first().waitFor();
  }
  await openBoxes(page).first().dblclick();
  await page.getByText('Round 2').waitFor();
  assert.equal((await parlor.server.eventsOn(page, 'dice_rolled')).length, 1);
  assert.equal((await parlor.server.eventsOn(page, 'category_scored')).length, 1);
});

scenario('a move whose answer is lost is sent again with the same key and prompt, and counts once', async () => {
  const { page } = await parlor.seat('Ada', solo);
  const attempts = [];
  await page.route('**/rolls', async (route) => {
    attempts.push({ key: route.request().headers()['idempotency-key'], ...route.request().postDataJSON() });
    const response = await route.fetch();
    await (attempts.length === 1 ? route.abort() : route.fulfill({ response }));
  });
  await button(page, 'Roll').click();
  await openBoxes(page).first().waitFor();
  assert.deepEqual(attempts, [attempts[0], attempts[0]]);
  assert.match(attempts[0].key, /^[\da-f]{32}$/);
  assert.equal(attempts[0].prompt, 1);
  assert.equal((await parlor.server.eventsOn(page, 'dice_rolled')).length, 1);
  parlor.excuse(/net::ERR_FAILED/);
});

scenario('a refused move is explained in a player’s words', async () => {
  const { page, guest, game } = await parlor.seat('Ada', solo);
  // The same player moves on another device while this move is on its way.
  await page.route('**/rolls', (route) => guest.post(`/games/${game.id}/rolls`).then(() => route.continue()));
  const problem = await move(page, button(page, 'Roll'));
  assert.equal(problem.code, 'stale_prompt');
  await page.getByRole('alert').getByText('The game had already moved on').waitFor();
  await openBoxes(page).first().waitFor();
  parlor.excuse(/status of 409/);
});

scenario('of two who ask for a rematch at once, neither is told off', async () => {
  const { page, guest, game } = await parlor.seat('Ada', solo);
  await giveUp(page);
  await page.route('**/games', (route) => guest.post(`/tables/${game.table_id}/games`).then(() => route.continue()));
  assert.equal((await move(page, button(page, 'Rematch'))).code, 'game_in_progress');
  await move(page, enabled(page, 'Roll'));
  assert.equal(await page.getByRole('alert').textContent(), '');
  parlor.excuse(/status of 409/);
});

scenario('a token that has ended leaves a spectator', async () => {
  const { page, guest } = await parlor.seat('Ada', solo);
  await enabled(page, 'Roll').waitFor();
  await parlor.server.call('DELETE', '/tokens/current', guest);
  await page.reload();
  await page.getByText('You are watching').waitFor();
  assert.equal(await button(page, 'Roll').count(), 0);
  parlor.excuse(/status of 401/);
});

scenario('erasing yourself on a slow connection is not taken for being signed out', async () => {
  const page = await parlor.visit('/account', { guest: await parlor.server.guest('Ada') });
  let meanwhile;
  await page.route('**/players/me', async (route) => {
    if (route.request().method() !== 'DELETE') return route.continue();
    const response = await route.fetch();
    await pause(1000); // a stream that has ended comes back sooner than this
    meanwhile = await page.getByRole('main').innerText();
    await route.fulfill({ response });
  });
  await button(page, 'Erase me').click();
  await button(page, 'Erase for good').click();
  await page.waitForURL('/');
  assert.match(meanwhile, /Your account/);
  parlor.excuse(/status of 401/);
});

scenario('a player sees a new name at once, and is told of a ban', async () => {
  const { guest, page } = await parlor.seat('Rude', solo);
  await move(page, button(page, 'Roll'));
  const watcher = await parlor.visit(page.url());
  await watcher.getByText('Rude').first().waitFor();
  await parlor.server.admin('player', 'rename', guest.player.id, 'Polite');
  await says(story(watcher), 'Polite rolled');
  assert.equal(await watcher.getByText('Rude rolled').count(), 0);

  await parlor.server.admin('player', 'ban', guest.player.id);
  await watcher.getByText('Polite').first().waitFor({ state: 'detached' });
  await page.getByText('This player is banned').waitFor();
  await page.getByRole('link', { name: 'Account' }).click();
  await button(page, 'Log in').waitFor();
  parlor.excuse(/status of 403/);
});

scenario('a banned player logs in to export their games and erase themselves', async () => {
  const guest = await parlor.server.guest('Cross');
  await guest.call('PUT', '/players/me/login', { username: 'cross', password: 'a long password' });
  await guest.post(`/tables/${(await guest.post('/tables', solo)).id}/games`);
  await parlor.server.admin('player', 'ban', 'cross');
  const page = await parlor.visit('/account');
  await fillLogin(page, 'Log in', 'cross', 'a long password');
  await page.getByText('Cross is banned').waitFor();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export my games').click()]);
  assert.match(await readFile(await download.path(), 'utf8'), /"name":"Cross"/);

  await button(page, 'Erase me').click();
  await button(page, 'Erase for good').click();
  await page.getByRole('link', { name: 'Log in' }).first().waitFor();
  await assert.rejects(guest.call('GET', '/players/me/export'), /unauthenticated/);
  parlor.excuse(/status of 403/);
});

scenario('a page whose code cannot be fetched says so, and a reload mends it', async () => {
  const { page } = await parlor.seat('Ada', solo);
  await enabled(page, 'Roll').waitFor();
  await page.route('**/assets/extras-*', (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.getByRole('link', { name: 'Back to the game room' }).click();
  await button(page, 'Reload').click();
  await page.getByText('Playing as Ada').waitFor();
  parlor.excuse(/status of 404/);
});

scenario('a move whose request hangs is sent again', async () => {
  const { page } = await parlor.seat('Ada', solo);
  await page.route('**/rolls', () => {}, { times: 1 });
  await button(page, 'Roll').click();
  await page.getByText('Your move has not arrived yet. This game has no clock.').waitFor();
  await openBoxes(page).first().waitFor();
});

scenario('behind a proxy that holds streams back, a table loads and plays, and the inbox fills', async () => {
  const proxy = await Proxy.before(parlor.server);
  proxy.buffers = true;
  try {
    const { guests, start, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben');
    const [ada, ben] = guests;
    const game = await start();
    const page = await open(ada, { url: proxy.url });
    const home = await parlor.visit('/', { guest: ben, url: proxy.url });
    await move(page, enabled(page, 'Roll'));
    await move(page, enabled(page, /in Chance$/));
    await says(story(page), /You scored \d+ in Chance/);
    await home.waitForFunction(() => document.title.startsWith('Your turn'));
    await ben.post(`/games/${game.id}/resignations`);
    await button(page, 'Rematch').waitFor();
    assert.ok(proxy.requests.some(({ url }) => /events\?.*wait=[1-9]/.test(url)));
    await Promise.all([page.close(), home.close()]);
  } finally {
    proxy.close();
  }
});
