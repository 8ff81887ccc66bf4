import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { sizes } from './support/parlor.js';
import { button, counts, enabled, finale, giveUp, link, result, says, standings } from './support/play.js';
import {
  assertFlawless,
  careless,
  finish,
  get,
  panel,
  signed,
  startTogether,
  statsOnly,
  withLogin,
} from './support/records.js';
import { parlor, scenario } from './support/suite.js';

const withLogins = (...names) => Promise.all(names.map(withLogin));

const inFull = (change) => ['Counts for Stats', 'Counts for Leaderboards', `Counts for Rating ${signed(change)}`];

/** Opens a game's table, and waits for its board. */
async function watch(game, guest) {
  const page = await parlor.visit(`/tables/${game.table_id}`, { guest, viewport: sizes.phone });
  await page.locator('.turn, .finale').waitFor();
  return page;
}

async function leave(guest, game) {
  const { your_member_ids: own } = await get(`/tables/${game.table_id}`, guest);
  await guest.call('DELETE', `/tables/${game.table_id}/members/${own[0]}`);
}

async function latestInHistory(guest) {
  const page = await parlor.visit('/players/me', { guest });
  const entry = panel(page, 'History').getByRole('link').first();
  await entry.waitFor();
  return entry;
}

/** A result's headline, and whether it comes with fireworks or slime. */
const verdictOn = async (page) => [
  await result(page).textContent(),
  ...(await finale(page)
    .locator('.effect')
    .evaluateAll((all) => all.map(({ classList }) => classList[1]))),
];

const tagOf = (entry) => entry.locator('.tag').textContent();

scenario('a rated game gives each place and rating change, in its result, its replay and the history', async () => {
  const people = await withLogins('Ada', 'Ben', 'Cat', 'Wilhelmina Featherstonehaugh');
  let game = await startTogether('yahtzee', people);
  const page = await watch(game, people[0]);
  game = await finish(game, ...people);
  const changes = [];
  for (const guest of people) changes.push((await get('/players/me/stats', guest)).items[0].rating.value - 1500);
  const totals = game.result.seats.map(({ points }) => points);
  const places = people
    .map(({ player }, seat) => {
      const place = totals.filter((total) => total > totals[seat]).length + 1;
      return `${place}. ${seat === 0 ? 'You' : player.name} ${totals[seat]} rating ${signed(changes[seat])}`;
    })
    .toSorted((a, b) => parseInt(a) - parseInt(b));

  await result(page).waitFor();
  assert.deepEqual(await standings(page), places);
  assert.deepEqual(await counts(finale(page)), inFull(changes[0]));
  await assertFlawless(page, 'rated');
  const bens = (part) => part.getByRole('list', { name: 'What it counts for' }).locator('li', { hasText: 'Ben' });
  await button(page, 'All players').click();
  assert.deepEqual(await counts(bens(page.getByRole('dialog'))), inFull(changes[1]));
  await assertFlawless(page, 'all-players');
  await page.keyboard.press('Escape');

  await link(page, 'Replay').click();
  await panel(page, 'The result').waitFor();
  assert.deepEqual(await standings(page), places);
  assert.deepEqual(await counts(bens(page)), inFull(changes[1]));
  await assertFlawless(page, 'rated-replay');

  const entry = await latestInHistory(people[0]);
  assert.deepEqual(
    await standings(entry),
    places.map((line) => line.replace(/\d+ rating/, 'rating')),
  );
  assert.deepEqual(await counts(entry), inFull(changes[0]));
  await assertFlawless(entry.page(), 'rated-history');
});

scenario('the result of eight people with long names fits on a phone', async () => {
  const people = await withLogins(...[...'ABCDEFGH'].map((letter) => `${letter}lexandra Cholmondely`));
  const game = await startTogether('ninety_nine', people);
  for (const quitter of people.slice(1, 5)) await quitter.post(`/games/${game.id}/resignations`);
  for (const leaver of people.slice(5)) await leave(leaver, game);
  const page = await watch(game, people[0]);
  assert.equal((await standings(page)).length, 8);
  await assertFlawless(page, 'eight');
});

scenario('an early win by resignation is marked as left out, and the loss stands', async () => {
  const pair = await withLogins('Dan', 'Eve');
  const game = await startTogether('yahtzee', pair);
  const [winner, quitter, spectator] = await Promise.all([...pair, undefined].map((guest) => watch(game, guest)));
  await giveUp(quitter);
  for (const page of [winner, quitter, spectator]) await result(page).waitFor();

  const leftOut = [...statsOnly, 'A win by resignation before the game is under way counts only in stats.'];
  assert.deepEqual(await verdictOn(winner), ['You win!', 'fireworks']);
  assert.deepEqual(await verdictOn(quitter), ['Dan wins!', 'slime']);
  assert.deepEqual(await standings(winner), ['1. You 0', '2. Eve 0, gave up rating −79']);
  assert.deepEqual(await counts(finale(winner)), leftOut);
  assert.deepEqual(await counts(finale(quitter)), inFull(-79));
  assert.deepEqual(await counts(finale(spectator)), ['For Dan:', ...leftOut]);
  await assertFlawless(winner, 'early-win');
  const entry = await latestInHistory(pair[0]);
  assert.deepEqual([await tagOf(entry), await counts(entry)], ['Win', leftOut]);
});

scenario('nobody wins against a no-show, for whom the first is free and the second a loss', async () => {
  const pair = await withLogins('Fay', 'Gus');
  const unopposed = ['No opponent showed up, so there is nothing to win or lose.'];
  for (const [tag, cost] of [
    ['No result', ['A no-show gets no result.']],
    ['Loss', [...inFull(-79), 'A second no-show in 24 hours is a loss.']],
  ]) {
    const game = await startTogether('yahtzee', pair);
    const page = await watch(game, pair[0]);
    await leave(pair[1], game);
    assert.deepEqual(await verdictOn(page), ['Only you showed up']);
    assert.deepEqual(await counts(finale(page)), unopposed);
    const [stayed, left] = await Promise.all(pair.map(latestInHistory));
    assert.deepEqual([await tagOf(stayed), await counts(stayed)], ['No result', unopposed]);
    assert.deepEqual([await tagOf(left), await counts(left)], [tag, cost]);
    await assertFlawless(page, 'no-show');
  }
});

scenario('a game in which nobody votes has no winner', async () => {
  const { guests, start, open } = await parlor.gather(
    { kind: 'blackjack', practice: true, move_seconds: 1 },
    'Ada',
    'Ben',
  );
  await start({ seed: 'parlor' });
  const page = await open(guests[0]);
  assert.deepEqual(await verdictOn(page), ['Nobody showed up']);
  assert.deepEqual(await standings(page), []);
  await assertFlawless(page, 'nobody');
});

scenario('a win that a bot played is not the player’s', async () => {
  const { guests, start, open } = await parlor.gather({ kind: 'yahtzee', move_seconds: 3 }, 'Jon', 'Kim');
  const [absent, present] = guests;
  const page = await open(absent);
  let game = await start();
  // Jon misses two turns, moves so as not to forfeit, and misses a third.
  for (const misses of [true, true, false, true]) {
    if (!misses) await careless.yahtzee(absent, game);
    while ((await get(`/games/${game.id}`)).waiting_for[0] === 0) await pause(20);
    game = await careless.yahtzee(present, game);
  }
  await present.post(`/games/${game.id}/resignations`);
  assert.deepEqual(await verdictOn(page), ['A bot won for you']);
  const notHis = ['A bot played more than two of the turns, so only a loss counts.'];
  assert.deepEqual(await counts(finale(page)), notHis);
  await assertFlawless(page, 'stand-in');
  const entry = await latestInHistory(absent);
  assert.deepEqual([await tagOf(entry), await counts(entry)], ['No result', notHis]);
});

scenario('a rated game that the operator calls off has no winner, and counts nowhere', async () => {
  const pair = await withLogins('Lea', 'Max');
  const game = await careless.yahtzee(pair[0], await startTogether('yahtzee', pair));
  const page = await watch(game, pair[0]);
  await parlor.server.admin('table', 'close', game.table_id);
  await says(finale(page), 'Whoever runs this server closed the table.');
  assert.deepEqual(await verdictOn(page), ['The game was called off']);
  assert.deepEqual(await standings(page), []);
  assert.deepEqual(await counts(finale(page)), ['The game was called off, so it counts for nothing.']);
  await assertFlawless(page, 'called-off');
});

scenario('whoever is removed from a private table can still replay its games', async () => {
  const { guests, start } = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben');
  const game = await start();
  await guests[1].post(`/games/${game.id}/resignations`);
  await guests[0].call('DELETE', guests[1].member);
  const entry = await latestInHistory(guests[1]);
  await entry.click();
  await panel(entry.page(), 'The result').waitFor();
  assert.deepEqual(await standings(entry.page()), ['1. Ada 0', '2. You 0, gave up']);
});

/** Begins a quick game with a person, which ends a player's other offers. */
const playElsewhere = async (guest) => startTogether('blackjack', [guest, await parlor.server.guest('Zoe')]);

scenario('an offer of a rematch that has lapsed says so, and can be made again', async () => {
  const [ned, oz] = await withLogins('Ned', 'Ozzy');
  const terms = { kind: 'yahtzee', max_seats: 2, move_seconds: 600 };
  await ned.post('/seeks', terms);
  const game = await get(`/games/${(await oz.post('/seeks', terms)).game_id}`);
  await oz.post(`/games/${game.id}/resignations`);
  const [page, rival] = await Promise.all([ned, oz].map((guest) => watch(game, guest)));
  await button(page, 'Rematch').click();
  await says(finale(rival), 'Ned wants a rematch.');
  await playElsewhere(ned);
  await button(rival, 'Rematch').click();

  await says(finale(page), 'Your offer to play has ended. Ozzy wants a rematch.');
  await says(finale(rival), 'Waiting for Ned to be ready.');
  await assertFlawless(page, 'offer-lapsed');
  await button(page, 'Rematch').click();
  await enabled(rival, 'Roll').waitFor();
});

scenario('being ready for a first game lapses, and is asked for again', async () => {
  const settings = { kind: 'yahtzee', max_seats: 2, move_seconds: 600, auto_start: true };
  const { table, guests, open } = await parlor.gather(settings, 'Ada');
  const page = await open(guests[0]);
  await button(page, 'Start the game').waitFor();
  await playElsewhere(guests[0]);
  await (await parlor.server.guest('Ben')).post(`/tables/${table.id}/members`);
  await page.getByText('No game starts until you are ready.').waitFor();
  await assertFlawless(page, 'ready-lapsed');
  await button(page, 'Start the game').click();
  await enabled(page, 'Roll').waitFor();
});

scenario('a seek that has lapsed says so, and can be made again', async () => {
  const [ada, ben] = await Promise.all(['Ada', 'Ben'].map((name) => parlor.server.guest(name)));
  const terms = { kind: 'yahtzee', max_seats: 2, move_seconds: 601 };
  const page = await parlor.visit(`/tables/${(await ada.post('/seeks', terms)).id}`, { guest: ada });
  await page.getByText('Looking for an opponent…').waitFor();
  await playElsewhere(ada);
  await ben.post('/seeks', terms);
  await page.getByText('Your search for a game has ended.').waitFor();
  await assertFlawless(page, 'seek-lapsed');
  await button(page, 'Find an opponent').click();
  await button(page, 'Give up').waitFor();
  assert.deepEqual(
    (await parlor.server.gameOn(page)).seats.map(({ name }) => name),
    ['Ben', 'Ada'],
  );
});
