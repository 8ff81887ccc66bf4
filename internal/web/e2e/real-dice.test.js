import assert from 'node:assert/strict';
import { sizes } from './support/parlor.js';
import { button, dice, enabled, link, openBoxes, result, says, story } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const phone = { viewport: sizes.phone, hasTouch: true };
const realDice = { kind: 'yahtzee', options: { real_dice: true } };

async function enter(page, ...faces) {
  for (const face of faces) await enabled(page, `Enter a ${face}`).tap();
}

const shown = async (page) => (await dice(page)).map(({ value }) => value || '_').join('');

scenario('Home keeps score for a family, at six taps a turn and seven for the last', async () => {
  const page = await parlor.visit('/', phone);
  await page.getByRole('button', { name: 'Keep score' }).tap();
  await page.getByRole('dialog').getByLabel('Your name').fill('Ada');
  await page.getByLabel('Second player').fill('Kid');
  await page.getByLabel('Match').selectOption('6 games');
  await button(page, 'Start the game').tap();
  await page.getByText('Tap the five dice').waitFor();
  await says(page.locator('.running-score'), 'Game 1 of 6');
  await page.evaluate(() => addEventListener('click', () => (window.taps = (window.taps ?? 0) + 1)));

  for (let turn = 0; turn < 26; turn++) {
    await enter(page, ...(turn % 2 ? [1, 2, 3, 4, 6] : [5, 5, 5, 2, 2]));
    await openBoxes(page).first().tap();
  }
  await says(page.getByRole('dialog'), 'The last box is 16 points in Chance');
  assert.equal((await parlor.server.gameOn(page)).status, 'playing');
  await button(page, 'Finish').tap();
  await says(result(page), 'Ada wins');
  assert.equal(await page.evaluate(() => window.taps), 26 * 6 + 1);
  const game = await parlor.server.gameOn(page);
  assert.deepEqual(
    game.result.seats.map(({ points }) => points),
    [4 + 15 + 19 + 25 + 19, 16 + 30 + 16],
  );

  await link(page, 'Replay').tap();
  await page.getByText('The dice were real').waitFor();
});

scenario('Undo steps back through taps, a roll and a box', async () => {
  const { page, game } = await parlor.seat('Ada', realDice, phone);
  await enter(page, 3, 3, 1);
  await button(page, 'Undo').tap();
  await enter(page, 3, 5, 6);
  await enabled(page, 'Score 0 points in Full house').waitFor();

  await enabled(page, 'Undo').tap();
  await page.getByText('1 more to tap').waitFor();
  assert.equal(await shown(page), '3335_');
  await enter(page, 5);
  await enabled(page, 'Score 0 points in Ones').tap();
  await says(story(page), 'You scored 0 in Ones');

  await page.reload();
  await enabled(page, 'Undo').tap();
  await says(story(page), 'You took back the 0 in Ones');
  await enabled(page, 'Score 25 points in Full house').tap();
  await says(story(page), 'You scored 25');
  const { state } = await parlor.server.call('GET', `/games/${game.id}`);
  assert.deepEqual(state.scorecards[0].scores, { full_house: 25 });
});

/** Keeps the next request to a route from the server, until the function that this gives is called. */
async function delay(page, route, send = (request) => request.continue()) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(`**/${route}`, (request) => released.then(() => send(request)), { times: 1 });
  return release;
}

scenario('dice that are tapped while a box or an Undo is on its way wait for it', async () => {
  const { table, guests, start, open } = await parlor.gather(realDice, 'Ada');
  await guests[0].post(`/tables/${table.id}/members`, { local_name: 'Kid' });
  await start();
  const page = await open(guests[0], phone);
  await enter(page, 2, 2, 2, 2, 2);
  let release = await delay(page, 'scores');
  await enabled(page, 'Score 10 points in Twos').tap();
  await enter(page, 1, 2, 3, 4, 6);
  await page.getByText('Sending…').waitFor();
  release();
  await says(story(page), 'Kid rolled 1, 2, 3, 4, 6');

  release = await delay(page, 'takebacks');
  await enabled(page, 'Undo').tap();
  await enter(page, 5);
  release();
  await says(story(page), 'Kid rolled 1, 2, 3, 4, 5');

  // The next player's dice must not pass for those of a turn that has not ended.
  release = await delay(page, 'scores', (request) => request.fulfill({ status: 409 }));
  await enabled(page, 'Score 40 points in Large straight').tap();
  await enter(page, 6, 6, 6, 6, 6);
  release();
  await enabled(page, 'Score 40 points in Large straight').waitFor();
  assert.equal(await shown(page), '12345');
  parlor.excuse(/status of 409/);
});

scenario(
  'with several phones, strangers are told of the real dice, and the host goes on without a leaver',
  async () => {
    const { table, guests, start, open } = await parlor.gather(
      { ...realDice, visibility: 'public' },
      'Gran',
      'Ben',
      'Cat',
    );
    const stranger = await parlor.visit('/lobby', phone);
    await link(stranger, 'Real dice · Gran').tap();
    await start();
    await stranger.getByText('Played with real dice').waitFor();
    const page = await open(guests[0], phone);
    await enter(page, 1, 2, 3, 4, 5);
    await openBoxes(page).first().tap();
    await page.getByText('Waiting for your turn').waitFor();
    assert.equal(await page.getByRole('region', { name: 'Alerts' }).count(), 0);

    await button(page, 'Gone?').tap();
    await says(page.getByRole('dialog'), 'Go on without Ben?');
    await button(page, 'Remove').click(); // a tap so soon, in the same place, would be a double tap
    await says(page.locator('.turn'), 'Cat’s turn');
    const { your_member_ids: back } = await guests[1].post(`/tables/${table.id}/members`, { next_game: true });
    assert.equal(back.length, 1);
  },
);

scenario('with every roll entered, only the dice that were thrown are typed', async () => {
  const { page, game } = await parlor.seat('Ada', realDice);
  await page.getByLabel('Every roll').click();
  await page.getByText('of your first roll').waitFor();
  await page.keyboard.type('62631');
  for (const die of [1, 3]) await enabled(page, `Die ${die}: 6`).click();
  await page.keyboard.type('644');
  await page.getByText('tap in roll 3').waitFor();
  const { state } = await parlor.server.call('GET', `/games/${game.id}`);
  assert.deepEqual(state.dice, [6, 6, 6, 4, 4]);
  assert.deepEqual(state.frozen, [0, 2]);

  // The server frees the dice of a roll that is taken back, but on screen only the last tap goes.
  await enabled(page, 'Undo').click();
  await says(story(page), 'You took back');
  assert.equal(await shown(page), '6664_');
  await page.keyboard.type('5');
  await says(story(page), 'You rolled');
  assert.deepEqual((await parlor.server.call('GET', `/games/${game.id}`)).state.frozen, [0, 2]);
});

scenario('set-up drops the bots and the clock for real dice', async () => {
  const page = await parlor.visit('/new/yahtzee', { guest: await parlor.server.guest('Ada') });
  await page.getByText('Public', { exact: true }).click();
  await page.getByLabel('Real dice').check();
  await page.getByText('Unranked: real dice').waitFor();
  await button(page, 'Set the table').click();
  await page.getByText('Parlor keeps the score').first().waitFor();
  await button(page, 'Start the game').click();
  await enabled(page, 'Enter a 1').waitFor();
  const { seats, deadline } = await parlor.server.gameOn(page);
  assert.deepEqual([seats.length, deadline], [1, null]);
});
