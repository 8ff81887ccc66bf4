// Nothing takes a player's time or controls.
import assert from 'node:assert/strict';
import { faultsOf } from './support/inspect.js';
import { sizes } from './support/parlor.js';
import {
  button,
  dice,
  enabled,
  fillLogin,
  link,
  move,
  namesShown,
  news,
  openBoxes,
  playableCards,
  result,
  says,
  story,
} from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const bots = [{}, {}, {}];

/** Opens a game with its animations on. From then on the page's time passes only as the test lets it. */
async function inSlowMotion(settings, control) {
  const options = { reducedMotion: 'no-preference', prepare: (page) => page.clock.install() };
  const seated = await parlor.seat('Ada', settings, options);
  await control(seated.page).waitFor();
  await seated.page.clock.pauseAt((await seated.page.evaluate(() => Date.now())) + 2000);
  return seated;
}

/** Lets time pass until a part shows, and says how many milliseconds that took. */
async function runUntil(page, part) {
  let passed = 0;
  for (; !(await part.isVisible()); passed += 100) await page.clock.runFor(100);
  return passed;
}

async function takeTurn({ guest, game }) {
  await guest.post(`/games/${game.id}/rolls`);
  return guest.post(`/games/${game.id}/scores`, { category: 'chance' });
}

const roll = (page) => enabled(page, 'Roll');

for (const { control, act, before, ...settings } of [
  { kind: 'yahtzee', bots, control: roll, act: takeTurn, before: 'scored' },
  {
    kind: 'ninety_nine',
    bots: [...bots, ...bots],
    control: (page) => playableCards(page).first(),
    act: ({ guest, game }) => guest.post(`/games/${game.id}/plays`, { card: game.state.hands[0].cards[0].card }),
    before: 'played',
  },
  {
    kind: 'blackjack',
    seed: 'tie7',
    bots: [{}],
    control: (page) => enabled(page, 'Stand'),
    act: ({ guest, game }) => guest.call('PUT', `/games/${game.id}/vote`, { prompt: 1, choice: 'stand' }),
    before: 'dealt again',
  },
]) {
  scenario(`${settings.kind}: after instant bots, a player has the whole clock less a second`, async () => {
    const seated = await inSlowMotion({ ...settings, move_seconds: 90 }, control);
    const { page } = seated;
    await act(seated);
    await runUntil(page, page.locator('.turn', { hasText: before }));
    await runUntil(page, control(page));
    assert.match(await page.getByRole('timer').textContent(), /^(89|90)$/);
  });
}

scenario('without a clock, the bots’ moves keep their pace', async () => {
  const seated = await inSlowMotion({ kind: 'yahtzee', bots }, roll);
  await takeTurn(seated);
  await runUntil(seated.page, story(seated.page).filter({ hasText: 'You scored' }));
  assert.ok((await runUntil(seated.page, roll(seated.page))) > 2000);
});

const placesOf = (parts) => parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));

for (const kind of ['yahtzee', 'blackjack', 'ninety_nine']) {
  scenario(`${kind}: news and reactions cover nothing and move nothing, and OK hands the focus on`, async () => {
    const { table, guests, start, open } = await parlor.gather({ kind, move_seconds: 600 }, 'Ada', 'Ben', 'Cat', 'Dan');
    const game = await start();
    await guests[2].post(`/tables/${table.id}/reactions`, { reaction: 'thinking' });
    await guests[1].post(`/games/${game.id}/resignations`);
    const page = await open(guests[0], { viewport: sizes.phone });
    await says(page.locator('.messages'), /Let me think.*Ben gave up/);
    assert.deepEqual(await faultsOf(page, `news-${kind}`), []);

    const controls = page.locator('button:not(.news *), .scorecard, .felt, .team-hand');
    const places = await placesOf(controls);
    await button(page, 'OK').press('Enter');
    await page.locator('.messages :is(.news, .speech)').first().waitFor({ state: 'detached' });
    assert.equal(await page.locator('button[data-next]:focus').count(), 1);
    await page.locator(':focus').blur(); // a card in focus is lifted
    assert.deepEqual(await placesOf(controls), places);
  });
}

scenario('news goes once the player has acted after it, on any device', async () => {
  const { guests, start, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben', 'Cat');
  const game = await start();
  await guests[2].post(`/games/${game.id}/resignations`);
  const page = await open(guests[0]);
  await says(news(page), 'Cat gave up.');
  await takeTurn({ guest: guests[0], game });
  await says(story(page), 'You scored');
  assert.equal(await news(page).count(), 0);
});

scenario('an error stays on its own screen, clear of the controls, and a welcome goes on to the next', async () => {
  const { page, guest, game } = await parlor.seat('Ada', { kind: 'yahtzee' }, { viewport: sizes.phone });
  await page.route('**/rolls', (route) => guest.post(`/games/${game.id}/rolls`).then(() => route.continue()));
  await roll(page).click();
  await says(page.locator('.messages').getByRole('alert'), 'The game had already moved on');
  await link(page, 'Back to the game room').click();
  await page.getByText('Playing as Ada').waitFor();
  assert.equal(await page.getByRole('alert').textContent(), '');

  await guest.call('PUT', '/players/me/login', { username: 'ada', password: 'a long password' });
  const other = await parlor.visit('/account');
  await fillLogin(other, 'Log in', 'ada', 'a long password');
  await says(other.locator('#app', { hasText: 'Playing as Ada' }).getByRole('alert'), 'Welcome back');
  parlor.excuse(/status of 409/);
});

/** Presses a key or taps a place, as if that were `ms` milliseconds into the test, however slow the machine is. */
async function timedInput(page) {
  const browser = await page.context().newCDPSession(page);
  const start = Date.now();
  const send = (kind, ms, ...events) =>
    Promise.all(events.map((event) => browser.send(`Input.${kind}`, { ...event, timestamp: (start + ms) / 1000 })));
  return {
    key: (ms, key, text = key) => send('dispatchKeyEvent', ms, { type: 'keyDown', key, text }, { type: 'keyUp', key }),
    tap: (ms, { x, y }) =>
      send(
        'dispatchTouchEvent',
        ms,
        { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] },
        { type: 'touchEnd', touchPoints: [] },
      ),
  };
}

scenario('a double press uses one roll, by key or by finger, though the first has been answered', async () => {
  const { page } = await parlor.seat('Ada', { kind: 'yahtzee' }, { hasTouch: true });
  const place = await roll(page).boundingBox();
  const { key, tap } = await timedInput(page);
  const rolled = (left) => page.locator('.roller', { hasText: left, has: roll(page) }).waitFor();
  await key(0, 'r');
  await rolled('2 rolls left');
  await key(300, 'r');
  // A die's key means each press.
  for (const [index, die] of ['1', '2', '2'].entries()) await key(400 + 100 * index, die);
  assert.deepEqual(
    (await dice(page)).map(({ frozen }) => frozen),
    [true, false, false, false, false],
  );
  await tap(1200, place);
  await rolled('1 roll left');
  await tap(1650, place);
  await move(page, openBoxes(page).first());
  assert.equal((await parlor.server.eventsOn(page, 'dice_rolled')).length, 2);
});

scenario('a double press plays one card, though another has taken its place', async () => {
  const { page } = await parlor.seat('Ada', { kind: 'ninety_nine', bots: [{ name: 'Bolt' }] });
  await playableCards(page).first().waitFor();
  const { key } = await timedInput(page);
  await key(0, '1');
  await says(story(page), 'Bolt played');
  await playableCards(page).first().waitFor();
  await key(300, '1');
  await move(page, playableCards(page).last());
  const plays = await parlor.server.eventsOn(page, 'card_played');
  assert.equal(plays.filter(({ seat }) => seat === 0).length, 2);
});

scenario('the upper sum stays beside its bonus, and one more Enter after the last box keeps the result', async () => {
  const { page, guest, game } = await parlor.seat('Ada', {
    kind: 'yahtzee',
    seed: undefined,
    options: { real_dice: true },
  });
  const boxes =
    'ones twos threes fours fives sixes three_of_a_kind four_of_a_kind full_house small_straight large_straight yahtzee';
  for (const [index, category] of boxes.split(' ').entries()) {
    const face = (index % 6) + 1;
    await guest.post(`/games/${game.id}/rolls`, { dice: [face, face, face, face, 7 - face] });
    await guest.post(`/games/${game.id}/scores`, { category });
  }
  await guest.post(`/games/${game.id}/rolls`, { dice: [1, 2, 3, 4, 6] });
  await says(page.getByRole('row', { name: 'Bonus' }), /84\s*\+35/);
  await enabled(page, 'Score 16 points in Chance').press('Enter');
  await button(page, 'Finish').press('Space');
  await result(page).and(page.locator(':focus')).waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  assert.equal(await page.locator('.finale :focus').count(), 1);
  assert.equal((await parlor.server.eventsOn(page, 'game_started')).length, 1);
});

for (const [names, heads, turn] of [
  [
    ['Grandma Jo', 'Grandpa Max', 'Ann Featherstonehaugh', 'Ann Li'],
    ['Jo', /^(Max|Gp)$/, 'AF', 'Li'],
    /^Grandma Jo’s turn$/,
  ],
  [
    ['Wilhelmina Featherstonehaugh-Cholmondely', '山田太郎おじいちゃん', '山田花子おばあちゃん', '👩‍👩‍👧 Smithson'],
    ['W', '山太', '山花', '👩‍👩‍👧'],
    /^Wilhe(lmina|…)’s turn$/,
  ],
]) {
  scenario(`on a phone ${names[0]} and three more are told apart, and the heading keeps its end`, async () => {
    const { guests, start, open } = await parlor.gather({ kind: 'yahtzee' }, ...names);
    await start();
    const page = await open(guests[1], { viewport: sizes.phone });
    await page.locator('.scorecard').waitFor();
    const shown = await namesShown(page.locator('thead').first());
    heads.forEach((head, seat) => assert.match(shown[seat], head instanceof RegExp ? head : new RegExp(`^${head}$`)));
    assert.match((await namesShown(page.locator('.turn')))[0], turn);
  });
}
