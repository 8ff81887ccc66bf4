import assert from 'node:assert/strict';
import jsQR from 'jsqr';
import { sizes } from './support/parlor.js';
import {
  button,
  enabled,
  fillLogin,
  finale,
  link,
  move,
  namesShown,
  readDialog,
  says,
  story,
  titled,
} from './support/play.js';
import { parlor, scenario } from './support/suite.js';

async function arrive(name, address = '/') {
  const page = await parlor.visit(address);
  await page.getByLabel('Your name').fill(name);
  return page;
}

const region = (page, name) => page.getByRole('region', { name });

scenario('two strangers find each other in one tap, and Home and the title say whose turn it is', async () => {
  const [ada, ben] = [await arrive('Ada'), await arrive('Ben')];
  await button(ada, 'Find an opponent for Yahtzee').click();
  await ada.getByText('Looking for an opponent…').waitFor();
  await link(ada, 'Back to the game room').click();
  await link(ada, 'Looking…').waitFor();
  await button(ben, 'Find an opponent for Yahtzee').click();

  await titled(ada, 'Your turn · Parlor');
  await link(region(ada, 'Your turn'), 'Yahtzee with Ben').click();
  await button(ada, 'Roll').click();
  await move(ada, enabled(ada, /in Chance$/));
  const { name, id, game_id: first } = await parlor.server.tableOn(ada);
  await titled(ada, `${name} · Parlor`);
  await titled(ben, `Your turn · ${name} · Parlor`);

  await button(ben, 'Give up').click();
  await button(ben.getByRole('dialog'), 'Give up').click();
  await button(ben, 'Rematch').click();
  await says(finale(ada), 'Ben wants a rematch.');
  await says(finale(ben), 'Waiting for Ada');
  await button(ada, 'Rematch').click();
  await says(story(ben), 'Game 2');
  assert.notEqual((await parlor.server.call('GET', `/tables/${id}`)).game_id, first);
});

scenario('a seeker cancels, or takes a bot', async () => {
  const page = await arrive('Ada');
  await button(page, 'Find an opponent for Ninety-Nine').click();
  await button(page, 'Cancel').waitFor();
  const table = new URL(page.url()).pathname;
  await button(page, 'Cancel').click();
  await button(page, 'Find an opponent for Blackjack').click();
  assert.equal((await parlor.server.call('GET', table)).status, 'closed');
  await button(page, 'Play a bot instead').click();
  await enabled(page, 'Stand').waitFor();
});

scenario('Grandma and Grandpa share a device from Home, and are told apart on a phone', async () => {
  const page = await arrive('Grandma');
  await page.setViewportSize(sizes.phone);
  await button(page, 'Share this device').click();
  await page.getByLabel('Second player').fill('Grandpa');
  await page.getByLabel('Fourth player').fill('Ann');
  await button(page, 'Start the game').click();
  await says(page.locator('.turn b'), 'Grandma’s turn');
  const heads = page.locator('.scorecard table').first().locator('thead th');
  assert.deepEqual(await heads.locator('.character text').allTextContents(), ['Gm', 'Gp', 'A']);
  assert.deepEqual(await namesShown(heads), ['Gm', 'Gp', 'Ann']);
});

scenario('the running score shows one’s own, however many lead', async () => {
  const bots = Array.from({ length: 6 }, () => ({}));
  const { guests, start, open } = await parlor.gather({ kind: 'ninety_nine', bots }, 'Ada', 'Zed');
  await start();
  await (await open(guests[1])).getByRole('button', { name: /^Running score: Wins Zed 0 / }).waitFor();
});

scenario('a recent opponent is invited, declines, accepts, blocks and unblocks', async () => {
  const past = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben');
  const [ada, ben] = past.guests;
  await ben.post(`/games/${(await past.start()).id}/resignations`);
  const table = await ada.post('/tables', { kind: 'ninety_nine', visibility: 'private', match: { wins: 3 } });
  const [host, friend] = [
    await parlor.visit(`/tables/${table.id}`, { guest: ada }),
    await parlor.visit('/', { guest: ben }),
  ];
  const invitations = region(friend, 'Invitations');

  await button(host, 'Invite a recent opponent').click();
  await button(host.getByRole('dialog'), 'Invite: Ben').click();
  await says(invitations, 'Ada invites you to Ninety-Nine · Match: First to 3 wins');
  await titled(friend, '1 invitation · Parlor');
  await button(friend, 'Decline').click();
  await invitations.waitFor({ state: 'detached' });
  await enabled(host.getByRole('dialog'), 'Invite: Ben').click();

  await button(friend, 'Block Ada').click();
  await button(friend, 'Block').click();
  await invitations.waitFor({ state: 'detached' });
  await link(friend, 'Account').click();
  await button(friend, 'Unblock Ada').click();
  await friend.getByText('Blocked players').waitFor({ state: 'detached' });
  await link(friend, 'Parlor').click();
  await button(friend, 'Accept').click();
  await friend.getByText('Waiting for the host').waitFor();
});

scenario('a member says that they are ready, and sits a game out', async () => {
  const { guests, table, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben');
  const [ada, ben] = await Promise.all(guests.map((guest) => open(guest)));
  await guests[0].call('PATCH', `/tables/${table.id}`, { move_seconds: 600 });
  await ada.getByText('Waiting for Ben to be ready.').waitFor();
  await button(ben, 'I’m ready').click();
  await button(ada, 'Start the game').waitFor();
  await button(ben, 'Sit out the next game').click();
  await ada.getByText('Sitting out').waitFor();
  await button(ada, 'Start the game').click();
  await says(story(ben), 'You are watching.');
  await ben.getByRole('button', { name: 'Running score' }).click();
  await button(ben, 'Take a seat').click();
  await says(story(ada), 'Ben is ready to play.');
  await readDialog(ada, 'Game log', 'Ben will play the next game.');
});

scenario('the QR code holds the invitation’s address', async () => {
  const { guests, table, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada');
  const page = await open(guests[0]);
  await button(page, 'QR code').click();
  const picture = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { data, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      return {
        data: canvas.getImageData(0, 0, image.width, image.height).data,
        width: image.width,
        height: image.height,
      };
    },
    [...picture],
  );
  assert.equal(jsQR(data, width, height)?.data, `${parlor.server.url}/join/${table.invite_code}`);
});

scenario('an invitation updates, survives logging in, and holds a place through a rematch', async () => {
  const login = { username: 'dan', password: 'correct horse battery' };
  await (await parlor.server.guest('Dan')).call('PUT', '/players/me/login', login);
  const { guests, table, start } = await parlor.gather({ kind: 'yahtzee', visibility: 'private' }, 'Ada');
  const page = await parlor.visit(`/join/${table.invite_code}`);
  await button(page, 'Take a seat').waitFor();
  await page.getByLabel('Your name').focus();
  await Promise.all([
    page.waitForEvent('requestfailed'),
    page.route('**/invites/*', (route) => route.abort(), { times: 1 }),
  ]);
  const game = await start();
  await page.getByText('A game is under way.').waitFor();
  assert.equal(await page.locator('input:focus').count(), 1, 'a failed poll took the form away');
  parlor.excuse(/net::ERR_FAILED/);

  await link(page, 'Log in').click();
  await fillLogin(page, 'Log in', login.username, login.password);
  await button(page, 'Watch, and play next').click();
  await says(story(page), 'You play the next game.');
  await guests[0].post(`/games/${game.id}/resignations`);
  await start();
  await page.getByRole('columnheader', { name: 'Dan' }).first().waitFor();
});

scenario('an invitation says at once that its table is full or closed', async () => {
  const { guests, table } = await parlor.gather({ kind: 'yahtzee', max_seats: 2 }, 'Ada', 'Ben');
  const page = await arrive('Cat', `/join/${table.invite_code}`);
  await page.getByText('This table is full.').waitFor();
  await button(page, 'Watch').click();
  await page.getByText('You · Sitting out').waitFor();
  await guests[0].call('DELETE', `/tables/${table.id}`);
  const late = await parlor.visit(`/join/${table.invite_code}`);
  await late.getByText('This table is closed.').waitFor();
  await link(late, 'Find a game').waitFor();
});

scenario('the lobby pages and filters, leaves full tables out, and lists games to watch', async () => {
  const host = await parlor.server.guest('Ada');
  const open = (name, settings) => host.post('/tables', { kind: 'yahtzee', visibility: 'public', name, ...settings });
  await open('Oldest');
  for (let count = 0; count < 12; count++) await open('Cards', { kind: 'ninety_nine' });
  await open('Full', { max_seats: 2, bots: [{}] });
  await host.post(`/tables/${(await open('Running')).id}/games`);
  const page = await parlor.visit('/');
  const names = () => page.locator('.entry b').allTextContents();

  await link(page, 'The lobby').click();
  await page.getByRole('heading', { name: 'Lobby' }).waitFor();
  await button(page, 'Show more tables').click();
  await link(page, 'Oldest').waitFor();
  assert.deepEqual(await names(), [...Array(12).fill('Cards'), 'Oldest']);
  await page.getByRole('radio', { name: 'Yahtzee' }).check();
  await link(page, 'Cards').first().waitFor({ state: 'detached' });
  assert.deepEqual(await names(), ['Oldest']);
  await page.getByRole('radio', { name: 'Games to watch' }).check();
  await link(page, /Running .* Watch/).click();
  await button(page, 'Join in').click();
  await page.getByLabel('Your name').fill('Ben');
  await button(page, 'Watch, and play next').click();
  await says(story(page), 'You play the next game.');
  await page.goBack();
  await link(page, 'Running').waitFor();
});

scenario('set-up gives the clock’s rule, allows two magic ranks, and says what the server will rank', async () => {
  const page = await arrive('Ada', '/new/ninety_nine');
  await page.getByText('Ranked: these games count').waitFor();
  await page.getByLabel('Time to move').selectOption('10 seconds');
  await page.getByText('When time runs out, a bot plays the turn. The third such turn in a row forfeits').waitFor();
  await page.getByLabel('Skip a player').selectOption('K');
  assert.ok(!(await page.getByLabel('Swap hands').locator('option').allTextContents()).includes('K'));
  await page.getByLabel('Swap hands').selectOption('Q');
  await page.getByLabel('Halve the count').and(page.locator(':disabled')).waitFor();
  await page.getByText('Unranked: house rules.').waitFor();
  await page.getByRole('radio', { name: 'Easy' }).check();
  await page.getByText('Unranked: easy bot.').waitFor();
  await button(page, 'Set the table').click();
  await button(page, 'Start the game').waitFor();
  assert.equal((await move(page, button(page, 'Start the game'))).unranked_reason, 'easy_bot');
});

scenario('a result says who sits out, lets them back in, and starts no game for others or alone', async () => {
  const [ada, ben] = await Promise.all(['Ada', 'Ben'].map((name) => parlor.server.guest(name)));
  const terms = { kind: 'yahtzee', max_seats: 2, move_seconds: 601 };
  await ada.post('/seeks', terms);
  const table = await ben.post('/seeks', terms);
  await ben.post(`/games/${table.game_id}/resignations`);
  await ben.call('PATCH', `/tables/${table.id}/members/${table.your_member_ids[0]}`, { sitting_out: true });
  const [rival, resting] = await Promise.all([ada, ben].map((guest) => parlor.visit(`/tables/${table.id}`, { guest })));
  await says(finale(rival), 'Ben sits out.');
  await says(finale(resting), 'You sit out.');
  for (const page of [rival, resting]) assert.equal(await button(page, /Rematch|Start/).count(), 0);

  await button(resting, 'Take a seat').click();
  await button(resting, 'Withdraw offer').waitFor();
  await says(finale(rival), 'Ben wants a rematch.');
  await ben.call('DELETE', `/tables/${table.id}/members/${table.your_member_ids[0]}`);
  await button(rival, 'New opponent').click();
  await rival.getByText('Looking for an opponent…').waitFor();
  assert.equal((await parlor.server.tableOn(rival)).move_seconds, 601);
});
