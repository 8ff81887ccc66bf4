import assert from 'node:assert/strict';
import { button, enabled, fillLogin, link, standToTheEnd } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

scenario('a login carries history, stats and rank to another device', async () => {
  const [guest, rival] = await Promise.all(['Ada', 'Ben'].map((name) => parlor.server.guest(name)));
  const table = await guest.post('/tables', { kind: 'blackjack', visibility: 'public', move_seconds: 600 });
  await rival.post(`/tables/${table.id}/members`);
  await guest.post(`/tables/${table.id}/games`);
  const pages = await Promise.all([guest, rival].map((who) => parlor.visit(`/tables/${table.id}`, { guest: who })));
  await Promise.all(pages.map(standToTheEnd));
  const won = (await parlor.server.gameOn(pages[0])).result.seats[0].outcome === 'win';
  const [home] = won ? pages : pages.toReversed();
  const [winner, loser] = won ? ['Ada', 'Ben'] : ['Ben', 'Ada'];
  await home.goto('/account');
  await fillLogin(home, 'Create a login', 'ada', 'correct horse battery');
  await home.getByText('Your login is saved.').waitFor();

  const away = await parlor.visit('/');
  await link(away, 'Log in').click();
  await fillLogin(away, 'Log in', 'ada', 'not the password');
  await away
    .getByRole('alert')
    .getByText(/password/)
    .waitFor();
  await fillLogin(away, 'Log in', 'ada', 'correct horse battery');
  await link(away, 'Your games').click();
  await link(away, new RegExp(`Blackjack against ${loser} Win`)).waitFor();
  await away.locator('.stats div', { hasText: 'Wins1' }).waitFor();
  await link(away, /^Leaderboards$/).click();
  await away.getByRole('radio', { name: 'Blackjack' }).check();
  await away.getByRole('rowheader', { name: `1 ${winner}` }).waitFor();

  await link(away, 'Account').click();
  await button(away, 'Log out').click();
  await link(away, 'Log in').waitFor();
  parlor.excuse(/status of 401/);
});

scenario('a stranger joins from the lobby, and names that look like markup stay text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const host = await parlor.server.guest(markup);
  const table = await host.post('/tables', { kind: 'yahtzee', name: `<b>${markup}`, visibility: 'public' });
  const page = await parlor.visit('/');
  await link(page, `<b>${markup}`).click();
  await page.getByRole('listitem').getByText(markup).waitFor();
  await page.getByLabel('Your name').fill('Ben');
  await button(page, 'Take a seat').click();
  await page.getByText('Waiting for the host').waitFor();
  const game = await host.post(`/tables/${table.id}/games`);
  await page.getByRole('columnheader', { name: markup }).first().waitFor();
  assert.equal(await page.locator('img').count(), 0);
  await host.post(`/games/${game.id}/rolls`);
  await host.post(`/games/${game.id}/scores`, { category: 'chance' });
  await enabled(page, 'Roll').waitFor();
});

scenario('the host arranges bots, options and the clock between games', async () => {
  const page = await parlor.visit('/new/ninety_nine');
  await page.getByLabel('Your name').fill('Ada');
  await page.getByRole('radio', { name: '1', exact: true }).check();
  await page.getByRole('radio', { name: 'Easy' }).check();
  await page.getByLabel('Halve the count').selectOption('Q');
  await page.getByLabel('Time to move').selectOption('1 minute');
  await button(page, 'Set the table').click();
  await page.getByText('Extra magic: Q halves the count.').waitFor();

  await button(page, 'Add a bot').click();
  await page.getByRole('radio', { name: 'Hard' }).check();
  await page.getByRole('radio', { name: 'Grumpy' }).check();
  await button(page, 'Seat the bot').click();
  await page.getByRole('listitem').filter({ hasText: 'Easy' }).getByRole('button', { name: 'Remove' }).click();
  await button(page, 'Settings').click();
  await page.getByLabel('Halve the count').selectOption('none');
  await page.getByLabel('Skip a player').selectOption('K');
  await page.getByLabel('Time to move').selectOption('No clock');
  await button(page, 'Save').click();
  await page.getByText('Extra magic: K skips the next player.').waitFor();

  const table = await parlor.server.tableOn(page);
  assert.deepEqual([table.options, table.move_seconds], [{ extra_magic: { K: 'skip' } }, null]);
  const bots = table.members.filter(({ bot, left }) => bot && !left).map(({ bot }) => bot);
  assert.deepEqual(bots, [{ level: 'hard', personality: 'grumpy', plays_to_win: true }]);
});

scenario('members change teams, leave and are erased, and the host closes the table', async () => {
  const [host, guest] = await Promise.all(['Ada', 'Ben'].map((name) => parlor.server.guest(name)));
  const table = await host.post('/tables', { kind: 'blackjack', bots: [{ name: 'Bolt', team: 'red' }] });
  await guest.post(`/tables/${table.id}/members`, { team: 'red' });
  const [ada, ben] = await Promise.all([host, guest].map((who) => parlor.visit(`/tables/${table.id}`, { guest: who })));
  await button(ada, 'To blue: move Bolt').click();
  await button(ben, 'To blue: move Ben').click();
  await ada.getByRole('heading', { name: 'Blue team 2 players' }).waitFor();
  await button(ben, 'Leave').click();
  await button(ben.getByRole('dialog'), 'Leave').click();
  await ada.getByRole('heading', { name: 'Blue team 1 player' }).waitFor();

  await link(ben, 'Account').click();
  await button(ben, 'Erase me').click();
  await button(ben, 'Erase for good').click();
  await link(ben, 'Log in').waitFor();
  await assert.rejects(parlor.server.call('GET', '/players/me', guest), /unauthenticated/);

  await button(ada, 'Close table').click();
  await button(ada, 'Close it').click();
  await ada.waitForURL('/');
  await ada.goBack();
  await ada.getByText('The host closed the table.').waitFor();
  parlor.excuse(/status of 401/);
});

scenario('a private table opens to its invitation only', async () => {
  const host = await parlor.server.guest('Ada');
  const table = await host.post('/tables', { kind: 'yahtzee', visibility: 'private' });
  const page = await parlor.visit(`/tables/${table.id}`);
  await page.getByRole('heading', { name: 'Cannot show that table' }).waitFor();
  parlor.excuse(/status of 404/);
  await page.goto(`/join/${table.invite_code}`);
  await page.getByLabel('Your name').fill('Ben');
  await button(page, 'Take a seat').click();
  await page.getByText('Waiting for the host').waitFor();
  await page.goto(`/join/${table.invite_code}`);
  await page.waitForURL(`/tables/${table.id}`);
});

scenario('the chosen background outlasts a reload', async () => {
  const page = await parlor.visit('/');
  await button(page, 'Background and keys').click();
  await page.getByRole('radio', { name: 'Velvet' }).check();
  await page.reload();
  await page.locator('html[data-background=velvet]').waitFor();
});

scenario('a dialog closes at a click outside it, but not at a double click on its opener or on its edge', async () => {
  const page = await parlor.visit('/');
  const dialog = page.getByRole('dialog');
  await button(page, 'Background and keys').dblclick({ delay: 50 });
  // The edge is the dialog itself and not its content, as is a scroll bar.
  const { x, y, height } = await dialog.boundingBox();
  await page.mouse.click(x + 0.5, y + height / 2);
  assert.equal(await dialog.isVisible(), true);
  await page.mouse.click(x - 20, y);
  await dialog.waitFor({ state: 'detached' });
});

/** Posts a body from the Swagger page, and returns the answer that it shows. */
async function tryOut(page, path, body) {
  const operation = page.locator('.opblock-post', { has: page.locator(`[data-path="${path}"]`) });
  await operation.locator('.opblock-summary-control').click();
  await button(operation, 'Try it out').click();
  await operation.locator('textarea').fill(JSON.stringify(body));
  await button(operation, 'Execute').click();
  return JSON.parse(await operation.locator('.live-responses-table .highlight-code pre').textContent());
}

scenario('Swagger UI’s "Try it out" signs up and signs in, though it remembers a stale token', async () => {
  const page = await parlor.visit('/');
  await link(page, 'Parlor API').click();
  await page.locator('.auth-wrapper .authorize').click();
  await page.locator('.auth-container input').first().fill('stale');
  await page.keyboard.press('Enter');
  await page.reload();
  assert.equal((await tryOut(page, '/v1/tables', { kind: 'yahtzee' })).code, 'unauthenticated');
  parlor.excuse(/status of 401/);

  const session = await tryOut(page, '/v1/players', { name: 'Grace' });
  assert.equal(session.player?.name, 'Grace');
  const login = { username: 'grace', password: 'correct horse battery' };
  await parlor.server.call('PUT', '/players/me/login', { token: session.token, body: login });
  assert.deepEqual((await tryOut(page, '/v1/tokens', login)).player, session.player);
});

scenario('Swagger UI shows the values of a nullable field and of a growing list in plain words', async () => {
  const page = await parlor.visit('/docs');
  for (const [schema, field, shown] of [
    ['Member', 'team', /nullable: true/],
    ['Problem', 'code', /which are now .*not_your_turn/],
  ]) {
    const model = page.locator(`#model-${schema}`);
    await model.getByRole('button').first().click();
    const row = model.locator('.property-row', { hasText: new RegExp(`^${field}`) });
    await row.getByRole('button').first().click();
    await row.getByText(shown).waitFor();
    assert.doesNotMatch(await row.textContent(), /OrderedMap/);
  }
});

scenario('Home loads no board, and a table only its own', async () => {
  const boards = [];
  const prepare = (page) =>
    page.on('request', (request) => boards.push(...(request.url().match(/\w+(?=Board-\w+\.js$)/) ?? [])));
  const page = await parlor.visit('/', { prepare });
  await page.getByLabel('Your name').fill('Ada');
  assert.deepEqual(boards, []);
  await button(page, 'Play a normal bot at Yahtzee').click();
  await enabled(page, 'Roll').waitFor();
  assert.deepEqual(boards, ['Yahtzee']);
});
