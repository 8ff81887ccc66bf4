import assert from 'node:assert/strict';
import { gatherLeague, television } from './support/league.js';
import { button, finale, giveUp, link, readDialog, result, says, setHidden } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const now = (page) => page.locator('.now');

const room = (page) => page.locator('.room');

const rows = async (page) =>
  (await page.locator('.standings tbody tr').allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

async function confirm(page, opener, action) {
  await page.getByRole('button', { name: opener }).click();
  await button(page.getByRole('dialog').last(), action).click();
}

/** Has the page read its league now, as it does on coming into view, which spares a test the wait. */
async function glanceAt(page, part, text) {
  await setHidden(page, false);
  await says(part, text);
}

scenario('a league night: made on Home, joined by link and by code, played, ended and begun afresh', async () => {
  const olga = await parlor.visit('/');
  await link(olga, 'Make a league').click();
  await olga.getByLabel('Your name').fill('Olga');
  await olga.getByLabel('League name').fill('Friday');
  await olga.getByLabel('I play too').uncheck();
  await button(olga, 'Make the league').click();
  await says(now(olga), 'A round needs two players');
  const code = await olga.locator('.invite code').innerText();

  const ada = await parlor.visit(`/join/${code}`);
  await ada.getByLabel('Your name').fill('Ada');
  await button(ada, 'Join the league').click();
  const bob = await parlor.visit('/', { guest: await parlor.server.guest('Bob') });
  await bob.getByLabel('Invite code or link').fill(code.toLowerCase().replaceAll('-', ' '));
  await button(bob, 'Join').click();
  await button(bob, 'Join the league').click();
  await says(now(bob), 'Waiting for Olga to begin round 1');
  await olga.goto(`/join/${code}`);
  await says(now(olga), '2 players are waiting'); // she just arrives, and still sits out

  await link(bob, 'Parlor').click();
  await link(bob, 'Friday').waitFor();
  await button(olga, 'Begin round 1').click();
  await olga.getByLabel('Time limit').selectOption({ label: '30 minutes' });
  await button(olga, 'Begin').click();
  await says(olga.getByRole('timer'), /(29|30):\d\d left/);
  await says(bob.locator('.inbox'), 'Your table is set for Yahtzee');
  assert.equal(await button(bob, 'Sit out').count(), 0);
  await link(olga, 'Watch table 1').click();
  await says(room(olga), 'You are watching');
  assert.deepEqual(await room(olga).getByRole('button').allInnerTexts(), []);

  await link(ada, 'Go to your table').click();
  await says(room(ada), /Waiting for you and Bob to be ready, until the round ends at \d/);
  assert.deepEqual(await room(ada).getByRole('button').allInnerTexts(), ['Ready', 'Leave']);
  await button(ada, 'Ready').click();
  await says(bob.locator('.inbox'), 'Ada is ready for Yahtzee');
  await button(bob, 'I’m ready').click();
  await giveUp(bob);
  await says(finale(ada), 'You won, and get 2 league points.');
  await says(result(ada), 'You win');
  await says(finale(olga), 'League points: Ada 2.');
  for (const page of [ada, olga]) await link(page, 'Back to the league').click();
  await says(now(olga), 'Round 1 is over');
  assert.equal(await olga.locator('.standings [data-rank]').count(), 1); // no medal for no points
  assert.deepEqual(await rows(olga), ['1 Ada 1 1 0 2', '2 Bob 1 0 0 0']);

  // Bob does not come to the second round.
  await confirm(olga, 'Begin round 2', 'Begin');
  await link(ada, 'Go to your table').click();
  await button(ada, 'Ready').click();
  await says(room(ada), 'Waiting for Bob to be ready');
  await glanceAt(olga, olga.locator('.tables'), 'Sit out');
  await confirm(olga, 'Sit out: Bob is not ready', 'Sit out');
  await says(room(ada), 'You won, and get 2 league points.');
  await says(now(olga), 'Round 2 is over');
  await button(olga, 'Earlier round').click();
  await link(olga, 'Replay table 1').waitFor();
  await link(bob, 'Back to the league').click();
  await button(bob, 'Play again').click();
  await says(now(bob), 'Waiting for Olga to begin round 3');

  await confirm(olga, 'New season', 'Begin it');
  await says(now(olga), 'Season 2 has yet to begin');
  await olga.getByLabel('Season').selectOption('Season 1');
  await says(olga.locator('.standings tbody tr').first(), /Ada\s*2\s*2\s*0\s*4/);
  await says(olga.locator('.rounds h2'), /^Round 2$/);
  await olga.getByLabel('Skill').check();
  await olga.getByRole('columnheader', { name: 'Cost' }).waitFor();

  await button(olga, '3 members').click();
  await confirm(olga, 'Remove Bob', 'Remove');
  await button(olga, 'Remove Bob').waitFor({ state: 'detached' });
  await glanceAt(bob, bob.locator('.trouble'), 'you are not in it');
  await confirm(olga, 'Hand over to Ada', 'Hand over');
  await button(olga, 'Close').click();
  await confirm(olga, 'Leave', 'Leave');
  await says(olga.locator('.home'), 'Play in rounds');
  await link(ada, 'Back to the league').click();
  await button(ada, 'Settings').click();
  await ada.getByLabel('Match').selectOption('First to 2 wins');
  await button(ada, 'Save').click();
  await says(ada.locator('.page-title'), 'Yahtzee · Duels · First to 2 wins');
  parlor.excuse(/404/);
});

scenario('a match goes on from its result, and a round that is ended during a game still gives points', async () => {
  const settings = { kind: 'yahtzee', max_seats: 2, match: { wins: 2 } };
  const { path, organizer, guests, ready, resign } = await gatherLeague(parlor, settings, ['Ada', 'Bob']);
  const [ada, bob] = guests;
  const [table] = (await organizer.post(`${path}/rounds`)).tables;
  const page = await parlor.visit(`/tables/${table.id}`, { guest: ada });
  for (const guest of guests) await ready(guest);
  await button(page, 'Give up').waitFor();
  const game = await ada.call('GET', `/games/${(await ada.call('GET', `/tables/${table.id}`)).game_id}`);
  for (const { player_id } of game.seats) {
    const guest = guests.find(({ player }) => player.id === player_id);
    await guest.post(`/games/${game.id}/rolls`);
    await guest.post(`/games/${game.id}/scores`, { category: 'chance' });
  }
  await resign(bob);
  await says(finale(page), 'Waiting for you and Bob to be ready, until the organizer ends the round.');
  await button(page, 'Next game').click();
  await button(page, 'Back to the league').waitFor();
  const board = await parlor.visit(path, { guest: organizer });
  assert.match(await readDialog(board, 'Sit out: Bob is not ready', 'Have Bob'), /give up their table and its match/);
  assert.doesNotMatch(
    await board.locator('li li', { hasText: 'Ada' }).first().innerText(),
    /\d/,
    'a sum decides nothing here',
  );
  await ready(bob);
  await button(page, 'Give up').waitFor();

  await button(board, 'End the round').click();
  await says(board.getByRole('dialog'), 'A running game is called off');
  await button(board, 'End it').click();
  await says(finale(page), 'The round is over, and goes by how things stood. You won, and get 2 league points.');

  // Bob sits out before the first game of round 2, and between the games of round 3.
  const bobs = await parlor.visit(path, { guest: bob });
  const meet = async () => page.goto(`/tables/${(await organizer.post(`${path}/rounds`)).tables[0].id}`);
  await meet();
  await glanceAt(bobs, now(bobs), 'Round 2 is on');
  await confirm(bobs, /^Sit out$/, 'Sit out');
  await says(room(page), 'No opponent is left. Press Ready to take your win.');
  await button(page, 'Ready').click();
  await says(room(page), 'You won');
  await button(bobs, 'Play again').click();
  await button(bobs, 'Sit out').waitFor();
  await meet();
  for (const guest of guests) await ready(guest);
  await resign(ada);
  await glanceAt(bobs, now(bobs), 'Round 3 is on');
  await confirm(bobs, /^Sit out$/, 'Sit out');
  await says(finale(page), 'Bob left the match. You won, and get 2 league points.');

  await organizer.call('PATCH', path, { match: {} });
  await board.goto(`${path}?round=1`);
  await link(board, 'Replay table 1').click();
  await link(board, 'Replay game 1').waitFor();
});

scenario('twelve fit a television, which rests while hidden and says when it is out of date', async () => {
  const names = Array.from({ length: 11 }, (_, index) => `Player ${index}`);
  const { path, organizer } = await gatherLeague(parlor, { kind: 'yahtzee', max_seats: 2 }, names);
  await organizer.post(`${path}/members`);
  await organizer.post(`${path}/rounds`, { seconds: 604800 });
  const page = await parlor.visit(path, {
    guest: organizer,
    viewport: television,
    prepare: (it) => it.clock.install(),
  });
  await says(now(page), '7 days left');
  await link(page, 'Create a login').waitFor();
  const scrolling = () =>
    page
      .locator('html, .scrolls, .panel')
      .evaluateAll((all) =>
        all.filter((part) => part.scrollHeight > part.clientHeight + 1).map((part) => part.className),
      );
  assert.deepEqual(await scrolling(), []);

  await organizer.post(`${path}/rounds/1/end`);
  await says(now(page), 'Round 1 is over');
  assert.deepEqual(await scrolling(), []);
  let reads = 0;
  page.on('request', (request) => request.url().endsWith(path) && reads++);
  await setHidden(page, true);
  await page.clock.runFor(10_000);
  assert.equal(reads, 0);
  await setHidden(page, false);

  await page.context().setOffline(true);
  await says(page.locator('.offline'), 'this page is out of date');
  await page.context().setOffline(false);
  await page.locator('.offline p').waitFor({ state: 'detached' });
  parlor.excuse(/ERR_INTERNET_DISCONNECTED/);
});

scenario('a league’s code admits a newcomer where sign-ups are by invitation', async () => {
  const { league, path } = await gatherLeague(parlor, { kind: 'blackjack' }, []);
  await parlor.server.restart({ PARLOR_SIGN_UPS: 'invite' });
  const page = await parlor.visit(path);
  await link(page, 'the game room').click();
  await page.getByLabel('Invite code or link').fill(league.invite_code);
  await button(page, 'Join').click();
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Join the league').click();
  await says(page.locator('.standings'), 'Ada');
});
