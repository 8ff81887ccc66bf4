// Every wait says what it is for, and offers a way on.
import assert from 'node:assert/strict';
import { faultsOf } from './support/inspect.js';
import { sizes } from './support/parlor.js';
import { button, enabled, finale, link, says } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const main = (page) => page.getByRole('main');

const dialog = (page) => page.getByRole('dialog');

const fits = async (page, screen) => assert.deepEqual(await faultsOf(page, screen), []);

scenario('when the other team has left, the result says so, and its new host moves someone', async () => {
  const blue = { team: 'blue' };
  const settings = { kind: 'blackjack', match: { wins: 3 } };
  const { table, guests, start, open } = await parlor.gather(settings, 'Ada', ['Ben', blue], ['Cat', blue]);
  await guests[0].post(`/games/${(await start()).id}/resignations`);
  const page = await open(guests[1]);
  await button(page, 'Next game').click();
  await guests[0].call('DELETE', `/tables/${table.id}/members/${table.your_member_ids[0]}`);
  await says(finale(page), 'Ada left the table. You are now the host. The red team is empty.');
  assert.equal(await button(page, /Next game|Rematch|Waiting/).count(), 0);
  await fits(page, 'team-empty');

  await button(page, 'Add players').click();
  for (const way of ['Add a bot', 'Invite a recent opponent']) await button(dialog(page), way).waitFor();
  await fits(page, 'add-players');
  await button(page, 'To red: move Cat').click();
  await says(finale(page), 'Waiting for Cat to be ready.');
  await button(page, 'Start now').waitFor();
});

scenario('a rematch is withdrawn, and whoever is left alone adds a bot on the result', async () => {
  for (const [kind, said] of [
    ['ninety_nine', 'Ben left the table. Nobody is left to play against.'],
    ['yahtzee', 'Ben left the table.'],
  ]) {
    const { guests, start, open } = await parlor.gather({ kind }, 'Ada', 'Ben');
    await guests[1].post(`/games/${(await start()).id}/resignations`);
    const page = await open(guests[0], { viewport: sizes.phone });
    await button(page, 'Rematch').click();
    await button(page, 'Withdraw offer').waitFor();
    if (kind === 'yahtzee') await fits(page, 'rematch-offered');
    await button(page, 'Withdraw offer').click();
    await button(page, 'Rematch').waitFor();
    assert.deepEqual((await guests[1].call('GET', '/players/me/inbox')).items, []);

    await guests[1].call('DELETE', guests[1].member);
    await says(finale(page), said);
    await button(page, 'Add players').click();
    await button(page, 'Add a bot').click();
    await button(page, 'Seat the bot').click();
    await button(page, 'Rematch').click();
    await button(page, 'Give up').waitFor();
  }
});

scenario('a seek that ended while the phone was locked says why, and is made again on its terms', async () => {
  const ada = await parlor.server.guest('Ada');
  const table = await ada.post('/seeks', { kind: 'ninety_nine', max_seats: 2, move_seconds: 77 });
  await ada.call('DELETE', `/tables/${table.id}/members/${table.your_member_ids[0]}`);
  const page = await parlor.visit(`/tables/${table.id}`, { guest: ada });
  await says(main(page), 'The table closed, since nobody was left at it.');
  await fits(page, 'seek-closed');
  await button(page, 'Find an opponent').click();
  await says(main(page), 'Looking for an opponent…');
  assert.equal((await parlor.server.tableOn(page)).move_seconds, 77);
});

scenario('an invited friend learns who asks, whom they wait for, and why they are no longer ready', async () => {
  const { table, guests, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada');
  const [ada] = guests;
  const [ben, cat] = await Promise.all(['Ben', 'Cat'].map((name) => parlor.server.guest(name)));
  for (const { player } of [ben, cat]) await ada.post(`/tables/${table.id}/invitations`, { player_id: player.id });
  const [page, unwilling] = await Promise.all([open(ben), open(cat)]);
  await button(unwilling, 'Decline').click();
  await unwilling.waitForURL('/');
  assert.equal((await ada.call('GET', `/tables/${table.id}`)).declined[0].player.name, 'Cat');

  await says(main(page), 'Ada invites you to Yahtzee.');
  await button(page, 'Take a seat').click();
  await says(main(page), 'Waiting for the host, Ada, to start.');
  await ada.call('PATCH', `/tables/${table.id}`, { move_seconds: 600 });
  const told = page.getByText('The host changed the clock or the rules. Whoever was ready must say so again.');
  await told.waitFor();
  await page.reload();
  await told.waitFor();
  await fits(page, 'unreadied');
  await button(page, 'I’m ready').click();
  await told.waitFor({ state: 'detached' });
  await button(page, 'I’m not ready').waitFor();

  await ada.call('DELETE', `/tables/${table.id}`);
  await says(main(page), 'The host closed the table.');
  await link(page, 'Find a game').click();
  await page.waitForURL('/');
});

scenario('a bell leads to what waits at another table, and moves no control of a board', async () => {
  const here = await parlor.gather({ kind: 'yahtzee', name: 'Here' }, 'Ada', 'Benjamin', 'Catherine', 'Dan');
  const [ada, ben] = here.guests;
  await here.start();
  const page = await here.open(ada);
  const bell = page.getByRole('banner').getByRole('link', { name: / (at|to) (There|Here)/ });
  const controls = async () => {
    const boxes = [];
    for (const size of [...Object.values(sizes), { width: 390, height: 760 }]) {
      await page.setViewportSize(size);
      const all = page.locator('button:not([title^=Background])');
      boxes.push(await all.evaluateAll((found) => found.map((one) => JSON.stringify(one.getBoundingClientRect()))));
    }
    return boxes;
  };
  await enabled(page, 'Roll').waitFor();
  await page.waitForFunction(() => document.title.startsWith('Your turn'));
  assert.equal(await bell.count(), 0, 'the table in view is not another');
  const before = await controls();

  const there = await ben.post('/tables', { kind: 'yahtzee', name: 'There' });
  await ben.post(`/tables/${there.id}/invitations`, { player_id: ada.player.id });
  await link(page, 'Invitation to There').waitFor();
  assert.deepEqual(await controls(), before);
  await fits(page, 'bell');

  await bell.click();
  await says(main(page), 'Benjamin invites you');
  await link(page, 'Your turn at Here').waitFor();
  await page.goto('/leaderboards');
  await link(page, 'Invitation to There, and 1 more').waitFor();
  await fits(page, 'bell-on-a-page');
});

scenario('the blocked and the erased are not offered as recent opponents', async () => {
  const past = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben', 'Cat', 'Dan');
  const [ada, ben, cat, dan] = past.guests;
  const game = await past.start();
  for (const guest of [ben, cat, dan]) await guest.post(`/games/${game.id}/resignations`);
  await ada.call('PUT', `/players/me/blocks/${ben.player.id}`);
  await cat.call('DELETE', '/players/me');
  const page = await parlor.visit(`/tables/${(await ada.post('/tables', { kind: 'yahtzee' })).id}`, { guest: ada });
  await button(page, 'Invite a recent opponent').click();
  await button(page, 'Invite: Dan').waitFor();
  assert.equal(await dialog(page).getByRole('listitem').count(), 1);
  await button(page, 'Block Dan').click();
  await button(page, 'Block').click();
  await says(dialog(page), 'The people whom you play will be listed here.');
});
