import assert from 'node:assert/strict';
import { sizes } from './support/parlor.js';
import {
  button,
  enabled,
  fillLogin,
  giveUp,
  link,
  move,
  news,
  says,
  setHidden,
  story,
  titled,
} from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const password = 'correct horse battery';
const dialog = (page) => page.getByRole('dialog');
const me = (guest) => guest.call('GET', '/players/me');

async function family() {
  const gathered = await parlor.gather({ kind: 'yahtzee' }, 'Ann');
  const [host] = gathered.guests;
  for (const name of ['Ben', 'Cat']) await host.post(`/tables/${gathered.table.id}/members`, { local_name: name });
  return { ...gathered, host };
}

scenario('"Give up for Ann?" gives up for Ann, though the turn has moved on', async () => {
  const { host, start, open } = await family();
  const game = await start();
  const page = await open(host);
  await button(page, 'Give up').click();
  await host.post(`/games/${game.id}/rolls`);
  await host.post(`/games/${game.id}/scores`, { category: 'chance' });
  await says(page.locator('.turn b'), 'Ben’s turn');
  await says(dialog(page), 'Give up for Ann?');
  const { seats } = await move(page, button(dialog(page), 'Give up'));
  assert.deepEqual(
    seats.map(({ resigned }) => resigned),
    [true, false, false],
  );
});

scenario('a question about a game goes with that game', async () => {
  const { page, guest, game } = await parlor.seat('Ada', { kind: 'yahtzee' });
  await button(page, 'Give up').click();
  await guest.post(`/games/${game.id}/resignations`);
  await dialog(page).waitFor({ state: 'detached' });
});

scenario('leaving asks first, and says that it closes the table', async () => {
  const { host, table, open } = await family();
  const page = await open(host);
  const status = async () => (await parlor.server.call('GET', `/tables/${table.id}`)).status;
  await button(page, 'Leave').click();
  await says(dialog(page), 'the table closes and its running score ends');
  await button(page, 'Cancel').click();
  assert.equal(await status(), 'open');
  await button(page, 'Leave').click();
  await button(page, 'Leave and close it').click();
  await page.waitForURL('/');
  assert.equal(await status(), 'closed');
});

scenario('a typed name goes along to Set up, Enter takes it, and a second person cannot overwrite it', async () => {
  const page = await parlor.visit('/');
  await button(page, 'Play alone').click();
  await page.locator('input:focus:invalid').waitFor();
  await page.getByLabel('Your name').fill('Ann');
  await link(page, 'Set up a table for Yahtzee').click();
  await page.getByText('Who can find it').waitFor();
  assert.equal(await page.getByLabel('Your name').inputValue(), 'Ann');
  await page.goBack();
  await page.getByText('Pull up a chair').waitFor();
  await page.getByLabel('Your name').press('Enter');
  await page.getByText('Playing as Ann').waitFor();
  await says(page.locator('button:focus'), 'Play a normal bot');
  assert.equal(await page.getByLabel('Your name').count(), 0);

  await button(page, 'Play alone').click();
  await enabled(page, 'Roll').waitFor();
  const table = new URL(page.url()).pathname;
  await page.goto('/');
  await link(page, 'Not you?').click();
  await button(page, 'Change player').click();
  await says(dialog(page), 'Leave Ann’s games behind?');
  await button(dialog(page), 'Change player').click();
  await page.getByText('Pull up a chair').waitFor();
  await page.getByLabel('Your name').fill('Ben');
  await page.keyboard.press('Enter');
  await page.getByText('Playing as Ben').waitFor();
  assert.equal((await parlor.server.call('GET', table)).members[0].name, 'Ann');
  parlor.excuse(/status of 401/);
});

scenario('a finger must tap a zero twice, on a target that a finger can hit', async () => {
  const settings = { kind: 'yahtzee', bots: [{}, {}, {}] };
  const { page } = await parlor.seat('Ada', settings, { viewport: sizes.phone, hasTouch: true });
  await enabled(page, 'Roll').tap();
  const zero = enabled(page, /Score 0 points in Yahtzee$/);
  const { width, height } = await zero.boundingBox();
  assert.ok(width >= 42 && height >= 30, `the box is ${width} by ${height}`);
  await page.locator('label', { hasText: /^Yahtzee$/ }).tap();
  await says(zero, 'Sure?');
  assert.deepEqual(await parlor.server.eventsOn(page, 'category_scored'), []);
  await zero.tap();
  await page.getByText('Round 2').waitFor();
});

scenario('a rename reaches a second device, whose own Rename always saves', async () => {
  const guest = await parlor.server.guest('Ada');
  const page = await parlor.visit('/', { guest });
  await page.getByText('Playing as Ada').waitFor();
  await setHidden(page, true);
  await guest.call('PATCH', '/players/me', { name: 'Adele' });
  await setHidden(page, false);
  await page.getByText('Playing as Adele').waitFor();

  await link(page, 'Account').click();
  await button(page, 'Rename').waitFor();
  await guest.call('PATCH', '/players/me', { name: 'Someone else' });
  await button(page, 'Rename').click();
  await page.getByText('Your name is saved.').waitFor();
  assert.equal((await me(guest)).name, 'Adele');
});

scenario('a device that was signed out is asked to log in, and makes no new guest', async () => {
  const guest = await parlor.server.guest('Ada');
  await guest.call('PUT', '/players/me/login', { username: 'signed-out', password });
  const page = await parlor.visit('/account', { guest });
  await page.getByText('Change your login').waitFor();
  await link(page, 'Parlor').click();
  await guest.call('DELETE', '/tokens/current');
  await page.getByText('Ada has been signed out of this device.').waitFor();
  assert.equal(await page.getByLabel('Your name').inputValue(), '');
  await link(page.getByRole('main'), 'Log in').click();
  await page.getByLabel('Password').fill(password);
  await page.keyboard.press('Enter');
  await page.getByText('Playing as Ada').waitFor();
  parlor.excuse(/status of 401/);
});

scenario('a guest with games is offered a login, which is typed twice or seen', async () => {
  const { page, guest } = await parlor.seat('Ada', { kind: 'yahtzee' });
  const table = page.url();
  await giveUp(page);
  await link(page, 'Create a login').click();
  const form = page.getByRole('region', { name: 'Create a login' });
  await form.getByLabel('Username').fill('offered');
  await form.getByLabel('Password').fill(password);
  await form.getByLabel('The same again').fill('a slip of the finger');
  await button(form, 'Save login').click();
  await page.getByText('The two passwords are not the same.').waitFor();
  assert.equal((await me(guest)).username, null);

  await form.getByLabel('Show it').check();
  assert.equal(await form.getByLabel('Password').getAttribute('type'), 'text');
  await button(form, 'Save login').click();
  await page.waitForURL(table);
  await button(page, 'Rematch').waitFor();
  assert.equal((await me(guest)).username, 'offered');
  assert.equal(await link(page, 'Create a login').count(), 0);
});

scenario('a change of login asks for the current password, and a wrong one signs nobody out', async () => {
  const guest = await parlor.server.guest('Ada');
  await guest.call('PUT', '/players/me/login', { username: 'before', password });
  const page = await parlor.visit('/account', { guest });
  await page.getByLabel('Username').fill('after');
  await page.getByLabel('Current password').fill('a slip of the finger');
  await button(page, 'Save login').click();
  await page.getByText('The current password is wrong.').waitFor();
  parlor.excuse(/status of 403/);

  await page.getByLabel('Current password').fill(password);
  await enabled(page, 'Save login').click();
  await page.getByText('Your login is saved.').waitFor();
  assert.equal((await me(guest)).username, 'after');

  await page.getByLabel('Current password').fill(password);
  for (const label of ['New password', 'The same again']) await page.getByLabel(label).fill('another password');
  await Promise.all([page.waitForResponse('**/login'), enabled(page, 'Save login').click()]);
  await parlor.server.call('POST', '/tokens', { body: { username: 'after', password: 'another password' } });
});

scenario('a guest with as little as a table is asked before a login leaves it behind', async () => {
  await (await parlor.server.guest('Eve')).call('PUT', '/players/me/login', { username: 'eve', password });
  const { guests } = await parlor.gather({ kind: 'yahtzee' }, 'Ada');
  const page = await parlor.visit('/account', { guest: guests[0] });
  await fillLogin(page, 'Log in', 'eve', password);
  await says(dialog(page), 'Leave Ada’s games behind?');
  await button(page, 'Cancel').click();
  assert.equal(await page.getByLabel('Your name').inputValue(), 'Ada');
  await enabled(page, 'Log in').click();
  await button(page, 'Log in anyway').click();
  await page.getByText('Playing as Eve').waitFor();
});

scenario('eight tabs do not use up the connections, and a hidden one still shows the turn and catches up', async () => {
  const { guests, table, start, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ben', 'Ada');
  const [ben, ada] = guests;
  const game = await start();
  const tabs = [await open(ada)];
  while (tabs.length < 8) {
    await says(tabs.at(-1).locator('.turn b'), 'Ben’s turn');
    await setHidden(tabs.at(-1), true);
    tabs.push(await tabs[0].context().newPage());
    await tabs.at(-1).goto(`/tables/${table.id}`);
  }
  await says(tabs.at(-1).locator('.turn b'), 'Ben’s turn');
  // The tab that holds the inbox goes, and another takes it over.
  await tabs.pop().goto('about:blank');

  await ben.post(`/games/${game.id}/rolls`);
  await ben.post(`/games/${game.id}/scores`, { category: 'chance' });
  for (const tab of tabs) await titled(tab, `Your turn · ${table.name} · Parlor`);
  await setHidden(tabs[0], false);
  await says(story(tabs[0]), 'Ben scored');
  await move(tabs[0], enabled(tabs[0], 'Roll'));
});

scenario('after the database goes back in time, an open page shows the game that is left', async () => {
  const { guests, start, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben', 'Cat');
  const game = await start();
  const page = await open(guests[0]);
  await move(page, enabled(page, 'Roll'));
  const goBack = await parlor.server.checkpoint();
  await move(page, enabled(page, /in Chance$/));
  await guests[1].post(`/games/${game.id}/resignations`);
  await button(page, 'OK').click();
  await goBack();
  await says(page.getByRole('alert'), 'The server lost its latest moves');
  // This takes a seq that was read before.
  await guests[2].post(`/games/${game.id}/resignations`);
  await says(news(page), 'Cat gave up.');
  await move(page, enabled(page, /in Ones$/));
  await says(story(page), /You scored \d+ in Ones/);
  parlor.excuse(/net::ERR_|status of 503/);
});
