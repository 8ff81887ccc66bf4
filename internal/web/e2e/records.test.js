import assert from 'node:assert/strict';
import { button, counts, says } from './support/play.js';
import {
  assertFlawless,
  chartFigures,
  finish,
  get,
  panel,
  play,
  signed,
  startTogether,
  statsOnly,
  withLogin,
} from './support/records.js';
import { parlor, scenario } from './support/suite.js';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });

const ownRow = (page) => page.locator('tr[aria-current]');

/** Plays games of Blackjack. */
async function playTogether(people, games) {
  for (let count = 0; count < games; count++) await finish(await startTogether('blackjack', people), ...people);
}

scenario('a profile charts skill and luck, and its history says what did not count', async () => {
  const guest = await parlor.server.guest('Ada');
  await play(guest, { kind: 'yahtzee', seed: 'parlor' });
  await play(guest, { kind: 'yahtzee', bots: [{ level: 'easy' }] });
  await play(guest, { kind: 'yahtzee' });
  const table = await guest.post('/tables', { kind: 'ninety_nine', bots: [{}] });
  await guest.post(`/tables/${table.id}/games`);
  await parlor.server.admin('table', 'close', table.id);

  const page = await parlor.visit('/players/me', { guest });
  const { games, means, mistakes } = await get('/players/me/progress?kind=yahtzee', guest);
  const progress = panel(page, 'Skill and luck in Yahtzee');
  assert.deepEqual(
    await chartFigures(progress),
    games.toReversed().map(({ cost, luck }) => [(-cost).toFixed(1), luck.toFixed(1)]),
  );
  const [total, skill] = await progress.getByRole('definition').allTextContents();
  assert.deepEqual([total, skill], [means.total.toFixed(1), `−${means.cost.toFixed(1)}`]);
  assert.match(await progress.locator('.entry').first().textContent(), new RegExp(`${mistakes[0].count} times`));

  const entries = panel(page, 'History').getByRole('link');
  await entries.first().waitFor();
  assert.equal(await entries.first().locator('.tag').textContent(), 'Called off');
  assert.deepEqual(await Promise.all((await entries.all()).map(counts)), [
    ['The game was called off, so it counts for nothing.'],
    [...statsOnly, 'Leaderboards and ratings are for people with a login.'],
    [...statsOnly, 'A game with an easy bot counts only in stats.'],
    ['A practice game counts for nothing.'],
  ]);
  await assertFlawless(page, 'profile');

  await page.getByRole('link', { name: 'Leaderboards', exact: true }).click();
  await page.getByText('a guest has no login').waitFor();
});

scenario('ratings show on the profile, in the history and on their board, and Back keeps one’s place', async () => {
  const pair = [await withLogin('Ben'), await withLogin('Cleo')];
  const [guest] = pair;
  const rating = async () => (await get('/players/me/stats', guest)).items.find((row) => row.rating).rating.value;
  await playTogether(pair, 1);
  const page = await parlor.visit('/players/me', { guest });
  await page.locator('.stats div', { hasText: `Rating${await rating()}Provisional` }).waitFor();
  await assertFlawless(page, 'provisional');
  await page.goto('/leaderboards?kind=blackjack&by=rating');
  await page.getByText('It takes ten rated games.').waitFor();

  // Only five duels with one opponent are rated, and the history needs a second page.
  await playTogether([guest, await withLogin('Dan')], 5);
  await playTogether(pair, 16);
  await page.reload();
  assert.equal(await ownRow(page).getByRole('cell').last().textContent(), String(await rating()));
  assert.equal(await radio(page, 'Week').count(), 0);

  await page.getByRole('link', { name: 'Your games' }).click();
  await page.getByText(String(await rating()), { exact: true }).waitFor();
  await button(page, 'Show older games').click();
  const oldest = panel(page, 'History').getByRole('link').nth(21);
  const { items } = await get('/players/me/games?limit=50', guest);
  await says(oldest, `Counts for Rating ${signed(items[21].seats[0].rating_change)}`);
  assert.deepEqual(await counts(panel(page, 'History').getByRole('link').first()), [
    'Counts for Stats',
    'Counts for Leaderboards',
    'Not for Rating',
    'The same two players get five rated duels in 24 hours.',
  ]);
  await oldest.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  await oldest.click();
  await page.getByRole('slider').waitFor();
  await page.goBack();
  await oldest.waitFor();
  await page.waitForFunction((place) => scrollY === place, top);
});

scenario('a board pages, shows one’s own row from beyond the page, and keeps its filters in the address', async () => {
  const crowd = [];
  for (let count = 0; count < 28; count++) crowd.push(await withLogin(`<b>Player ${count}`));
  await playTogether(crowd, 1);
  const { items } = await get('/leaderboards/blackjack?period=week&limit=100');
  const last = items.findLast(({ player }) => player.name.startsWith('<b>'));
  const guest = crowd.find(({ player }) => player.id === last.player.id);

  const page = await parlor.visit('/leaderboards?kind=chess&by=best&period=ever', { guest });
  await page.getByText('It takes a full card in a ranked game.').waitFor();
  await radio(page, 'Blackjack').check();
  await radio(page, 'Best').waitFor({ state: 'detached' });
  await radio(page, 'Week').check();
  await page.reload();
  assert.equal(await ownRow(page).getByRole('rowheader').textContent(), `${last.rank}${last.player.name}You`);
  assert.ok(await radio(page, 'Week').isChecked());
  const names = page.locator('tbody a');
  assert.equal(await names.count(), 26);
  const { y, height } = await ownRow(page).boundingBox();
  assert.ok(y + height <= page.viewportSize().height + 1, 'the own row is in view');
  await assertFlawless(page, 'leaderboard');

  await button(page, 'Show more players').click();
  await button(page, 'Show more players').waitFor({ state: 'detached' });
  assert.deepEqual(
    await names.allTextContents(),
    items.map(({ player }) => player.name),
  );

  const outsider = await parlor.visit('/leaderboards?kind=blackjack', { guest: await withLogin('Dot') });
  await outsider.getByText('It takes a ranked game.').waitFor();
  parlor.excuse(/status of 404/);
});
