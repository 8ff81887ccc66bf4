// Friends who play a day apart.
import assert from 'node:assert/strict';
import { faultsOf } from './support/inspect.js';
import { button, enabled, finale, link, says, story, titled } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const region = (page, name) => page.getByRole('region', { name });

const waiting = (page) => region(page, 'Waiting for you');

const entry = (part, name) => part.getByRole('listitem').filter({ hasText: name });

scenario('a rematch waits on Home for days, and is taken or turned down in one tap', async () => {
  const settings = { kind: 'yahtzee', move_seconds: 3 * 86400, max_seats: 2, auto_start: true };
  const { table, guests, open } = await parlor.gather(settings, 'Ada', 'Ben');
  const [ada, ben] = [await open(guests[0]), await parlor.visit('/', { guest: guests[1] })];
  const offerRematch = async () => {
    await guests[1].post(`/games/${(await parlor.server.gameOn(ada)).id}/resignations`);
    await button(ada, 'Rematch').click();
    await says(waiting(ben), 'Ada is ready for a rematch at Yahtzee');
  };

  await offerRematch();
  await says(finale(ada), 'In 3 days the unready sit out.');
  await titled(ben, '1 table waiting · Parlor');
  await waiting(ben).getByRole('timer', { name: '3 days left' }).waitFor();
  assert.deepEqual(await faultsOf(ben, 'rematch-waits'), []);
  await button(ben, 'I’m ready').click();
  await says(story(ben), 'Game 2');
  await says(story(ada), 'Game 2');

  await link(ben, 'Back to the game room').click();
  await offerRematch();
  await button(ben, 'Sit out').click();
  await titled(ben, 'Parlor');
  await says(finale(ada), 'Ben sits out.');
  assert.equal((await parlor.server.call('GET', `/tables/${table.id}`)).status, 'open');
});

scenario('the last to accept a rematch starts it, at a table that does not start by itself', async () => {
  const { guests, start, open } = await parlor.gather({ kind: 'ninety_nine' }, 'Ada', 'Ben');
  await guests[1].post(`/games/${(await start()).id}/resignations`);
  const [ada, ben] = [await open(guests[0]), await parlor.visit('/', { guest: guests[1] })];
  await button(ada, 'Rematch').click();
  await button(waiting(ben), 'I’m ready').click();
  await Promise.all([ada, ben].map((page) => page.locator('.turn').waitFor()));
  assert.equal((await parlor.server.gameOn(ben)).number, 2);
});

scenario('only the inviter sees who declined, and a host who went home hears of the one who came', async () => {
  const { table, guests, open } = await parlor.gather({ kind: 'yahtzee', max_seats: 2 }, 'Ada');
  const [ben, cat, dan] = await Promise.all(['Ben', 'Cat', 'Dan'].map((name) => parlor.server.guest(name)));
  for (const { player } of [ben, cat, dan])
    await guests[0].post(`/tables/${table.id}/invitations`, { player_id: player.id });
  const host = await open(guests[0]);
  const [bens, cats, dans] = await Promise.all([ben, cat, dan].map((guest) => parlor.visit('/', { guest })));
  const invited = region(host, 'Your invitations');

  await button(cats, 'Decline').click();
  await says(entry(invited, 'Cat'), 'Declined');
  await says(entry(invited, 'Ben'), 'Invited');
  assert.deepEqual(await faultsOf(host, 'invited'), []);
  await link(host, 'Back to the game room').click();

  await titled(dans, '1 invitation · Parlor');
  await button(bens, 'Accept').click();
  await bens.getByText('Waiting for the host').waitFor();
  assert.equal(await region(bens, 'Your invitations').count(), 0);
  await titled(dans, 'Parlor');
  await says(waiting(host), 'Ben is ready for Yahtzee');
  await button(waiting(host), 'Start the game').click();
  await enabled(host, 'Roll').waitFor();
});

scenario('whoever opens an invitation to a private table late is told that it is full, and may watch', async () => {
  const { table, guests, open } = await parlor.gather({ kind: 'yahtzee', visibility: 'private', max_seats: 2 }, 'Ada');
  const [ben, cat] = await Promise.all(['Ben', 'Cat'].map((name) => parlor.server.guest(name)));
  for (const { player } of [ben, cat])
    await guests[0].post(`/tables/${table.id}/invitations`, { player_id: player.id });
  await ben.post(`/tables/${table.id}/members`);
  const page = await open(cat);
  await says(page.getByRole('main'), 'This table is full.');
  await button(page, 'Watch').click();
  await says(entry(page, 'Cat'), 'Sitting out');
  parlor.excuse(/status of 404/);
});

scenario('a host hands the table over, and gets it back during a game', async () => {
  const { guests, open } = await parlor.gather({ kind: 'yahtzee', bots: [{}] }, 'Ada', 'Ben');
  const [ada, ben] = await Promise.all(guests.map((guest) => open(guest)));
  await button(ada, 'Hand over').click();
  await button(ada, 'Make host: Ben').waitFor();
  assert.equal(await ada.getByRole('dialog').getByRole('listitem').count(), 1);
  assert.deepEqual(await faultsOf(ada, 'hand-over'), []);
  await button(ada, 'Make host: Ben').click();
  await says(entry(ada, 'Ben'), 'Host');
  await button(ada, 'Settings').waitFor({ state: 'detached' });

  await button(ben, 'Start the game').click();
  await ben.getByRole('button', { name: 'Running score' }).click();
  await button(ben, 'Hand over').click();
  await button(ben, 'Make host: Ada').click();
  await says(region(ada, 'News'), 'You are now the host.');
});

scenario('a seeker of a day a turn may leave, and finds the turn on Home', async () => {
  const [guest, other] = await Promise.all(['Ada', 'Ben'].map((name) => parlor.server.guest(name)));
  const find = (page) => button(page, 'Find an opponent a day a turn at Yahtzee').click();
  const ada = await parlor.visit('/', { guest });
  await find(ada);
  await ada.getByText('You can leave this page').waitFor();
  assert.deepEqual(await faultsOf(ada, 'slow-seek'), []);
  await ada.close();

  const ben = await parlor.visit('/', { guest: other });
  await find(ben);
  await ben.getByRole('timer', { name: '1 day left' }).waitFor();
  const { move_seconds, clock_per } = await parlor.server.tableOn(ben);
  assert.deepEqual([move_seconds, clock_per], [86400, 'turn']);
  await link(region(await parlor.visit('/', { guest }), 'Your turn'), 'Yahtzee with Ben').waitFor();
});

scenario('set-up offers a day a turn, which the settings keep or undo', async () => {
  const page = await parlor.visit('/new/yahtzee', { guest: await parlor.server.guest('Ada') });
  const clock = page.getByLabel('Time to move');
  await clock.selectOption('A day a turn');
  await button(page, 'Set the table').click();
  await page.getByText('1 day a turn').waitFor();
  await button(page, 'Settings').click();
  assert.equal(await clock.inputValue(), 'A day a turn');
  await clock.selectOption('1 minute');
  await button(page, 'Save').click();
  await page.getByText('1 minute a move').waitFor();
});
