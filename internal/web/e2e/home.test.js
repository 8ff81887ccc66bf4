// Home's lists and forms, links as people paste them, and what a device does as it changes hands or loses its connection.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { sizes } from './support/parlor.js';
import { button, enabled, fillLogin, link, readDialog, says } from './support/play.js';
import { assertFlawless, careless, get, panel, play, startTogether, withLogin } from './support/records.js';
import { parlor, scenario } from './support/suite.js';

const password = 'a long password';
const phone = { viewport: sizes.phone };
const tablesOf = async (guest, query = '') => (await get(`/tables?mine=true${query}`, guest)).items;
const rows = async (area) =>
  (await area.locator('.entry .text:visible').allInnerTexts()).map((row) => row.replace(/\s+/g, ' '));
const signInCode = async (guest) => (await guest.post('/players/me/sign-in-codes')).code;

async function until(holds) {
  while (!(await holds())) await pause(50);
}

scenario('your tables put running games first, fold finished ones away, and say when they are old', async () => {
  const [ada, ben] = [await parlor.server.guest('Ada'), await parlor.server.guest('Ben')];
  await startTogether('yahtzee', [ben, ada], { visibility: 'unlisted' });
  for (let count = 0; count < 20; count++) {
    const table = await ada.post('/tables', { kind: 'yahtzee' });
    await ada.post(`/games/${(await ada.post(`/tables/${table.id}/games`)).id}/resignations`);
  }
  await ada.post('/tables', { kind: 'ninety_nine', name: 'Later', bots: [{ name: 'Rob' }] });
  const { result } = await play(ada, { kind: 'yahtzee', name: 'Duel', bots: [{ name: 'Rob', level: 'easy' }] });
  const bots = [
    { name: 'Mate', team: 'blue' },
    { name: 'Foe', team: 'red' },
  ];
  await play(ada, { kind: 'blackjack', name: 'Teams', team: 'blue', bots });
  const [red, blue] = (await tablesOf(ada))[0].teams.map(({ points }) => points);

  const page = await parlor.visit('/', { guest: ada, ...phone, prepare: (opened) => opened.clock.install() });
  const own = panel(page, 'Your tables');
  await link(own, 'Resume').waitFor();
  assert.deepEqual(await rows(own), [
    'Yahtzee table Yahtzee with Ben Began just now',
    'Later Ninety-Nine with Rob Set up just now',
  ]);
  await own.getByText('Finished (19 or more)').click();
  assert.deepEqual((await rows(own)).slice(2, 4), [
    `Teams Blackjack with Mate, against Foe Points ${blue}–${red} Ended just now`,
    `Duel Yahtzee with Rob Points ${result.seats.map(({ points }) => points).join('–')} Ended just now`,
  ]);

  await says(panel(page, 'Open tables'), 'Nobody is waiting');
  await page.context().setOffline(true);
  await page.clock.fastForward(10_000);
  for (const list of [own, panel(page, 'Open tables')]) await says(list, 'this is out of date');
  await link(own, 'Resume').waitFor();
  await assertFlawless(page, 'home-offline');
  await page.context().setOffline(false);
  await own.getByText('this is out of date').waitFor({ state: 'detached' });
  await button(own, 'Show more tables').click();
  await own.getByText('Finished (22)').waitFor();

  await link(page, 'Your games').click();
  await says(panel(page, 'History'), 'Blackjack with Mate, against Foe');
  parlor.excuse(/net::ERR_/);
});

scenario('a player with no wins wears no medal', async () => {
  const people = [await withLogin('one'), await withLogin('two'), await withLogin('three')];
  const [winner, ...losers] = people;
  for (const loser of losers) {
    const duel = await startTogether('yahtzee', [winner, loser]);
    // The loser plays on until the game is under way, and then gives it up.
    for (let turn = 0; turn < 14; turn++)
      await careless.yahtzee([winner, loser][(await get(`/games/${duel.id}`)).waiting_for[0]], duel);
    await loser.post(`/games/${duel.id}/resignations`);
  }
  const page = await parlor.visit('/leaderboards?kind=yahtzee&by=wins');
  await link(page, 'three').waitFor();
  const ranks = await page
    .locator('.rank')
    .evaluateAll((all) => all.map((rank) => [rank.textContent, rank.dataset.rank]));
  assert.deepEqual(ranks, [
    ['1', '1'],
    ['2', undefined],
    ['2', undefined],
  ]);
});

scenario('a refused name is quoted and leaves no table, and two taps make one', async () => {
  const guest = await parlor.server.guest('Ada');
  const page = await parlor.visit('/', { guest, ...phone });
  const dialog = page.getByRole('dialog');
  await button(page, 'Share this device').click();
  await page.getByLabel('Second player').fill('Sam');
  for (const [name, refusal] of [
    [' sam', 'Someone is called sam already.'],
    ['ADA', 'Someone is called ADA already.'],
    ['Bartholomew '.repeat(9), 'The name “Bartholomew Bartholomew …” must be 1 to'],
  ]) {
    await page.getByLabel('Third player').fill(name);
    await enabled(page, 'Start the game').click();
    await says(dialog, refusal);
    assert.deepEqual(await tablesOf(guest), []);
  }
  await button(dialog, 'Close').click();

  await page.locator('.poster button:not([aria-haspopup])').evaluateAll((all) => all.forEach((way) => way.click()));
  await enabled(page, 'Roll').waitFor();
  assert.equal((await tablesOf(guest)).length, 1);
  parlor.excuse(/status of 422/);
});

scenario('the clock that comes with Public goes with it, a chosen one stays, and Rules follows the form', async () => {
  const page = await parlor.visit('/new/yahtzee');
  const clock = page.getByLabel('Time to move');
  const clockAt = async (name) => {
    await page.getByRole('radio', { name }).check();
    return clock.inputValue();
  };
  assert.deepEqual([await clockAt('Public'), await clockAt('Unlisted'), await clockAt('Public')], ['120', '0', '120']);
  await clock.selectOption('60');
  assert.equal(await clockAt('Private'), '60');

  await page.goto('/new/ninety_nine');
  await page.getByLabel('Skip a player').selectOption('K');
  assert.match(await readDialog(page, 'Rules', 'You hold three cards'), /a king skips the next player/);
});

scenario('a link works as it is pasted, and an invitation tells of real dice and the match', async () => {
  const { table } = await parlor.gather({ kind: 'yahtzee', options: { real_dice: true }, match: { wins: 3 } }, 'Ada');
  const code = table.invite_code;
  const page = await parlor.visit('/lobby/', phone);
  await page.getByRole('heading', { name: 'Lobby' }).waitFor();
  for (const address of [
    `/join/${code}/`,
    `/join/${code.toLowerCase()}.`,
    `/JOIN/${code}/),`,
    `/join/${code}”?fbclid=a.b`,
  ]) {
    await page.goto(address);
    await says(page.getByRole('main'), /Match: First to 3 wins.*The dice are real/);
  }
  await assertFlawless(page, 'invitation-real-dice');
  await page.goto('/');
  await page.getByLabel('Invite code or link').fill(`The code is ${code}, see you!`);
  await button(page, 'Join').click();
  await button(page, 'Take a seat').waitFor();
});

scenario('a network failure is worded as one on each page, which then tries again', async () => {
  const guest = await parlor.server.guest('Ada');
  const game = await play(guest, { kind: 'ninety_nine', bots: [{ level: 'easy' }] });
  const { table } = await parlor.gather({ kind: 'yahtzee', name: 'Friday' }, 'Ben');
  const page = await parlor.visit('/', { guest, ...phone });
  let down;
  await page.route('**/v1/**', (route) => (down ? route.abort() : route.continue()));
  for (const [address, loaded] of [
    [`/join/${table.invite_code}`, 'Friday'],
    [`/replays/${game.id}`, 'Replay: Ninety-Nine'],
    [`/players/${guest.player.id}`, 'History'],
    ['/new/yahtzee', 'The table'],
    ['/account', 'Create a login'],
  ]) {
    down = true;
    await page.goto(address);
    await button(page, 'Try again').waitFor();
    const said = await page.getByRole('main').innerText();
    assert.match(said, /The server cannot be reached/);
    assert.doesNotMatch(said, /does not work|Cannot show/);
    if (loaded === 'Friday') await assertFlawless(page, 'unreachable');
    await button(page, 'Try again').click();
    down = false;
    await page.getByRole('heading', { name: loaded, exact: true }).waitFor();
  }
  const cutOff = (opened) => opened.route('**/v1/**', (route) => route.abort());
  const visitor = await parlor.visit('/new/yahtzee', { prepare: cutOff });
  await button(visitor, 'Try again').waitFor();
  parlor.excuse(/net::ERR_/);
});

scenario('one lost request is no outage', async () => {
  const { player } = await parlor.server.guest('Ada');
  const attempts = [];
  const loseFirst = (route) => attempts.push(route) === 1 && route.abort();
  const page = await parlor.visit(`/players/${player.id}`, {
    prepare: (opened) => opened.route(`**/v1/players/${player.id}`, loseFirst),
  });
  await until(() => attempts.length === 2);
  assert.equal(await page.getByRole('main').innerText(), '');
  await attempts[1].continue();
  await page.getByRole('heading', { name: 'History' }).waitFor();
  parlor.excuse(/net::ERR_/);
});

scenario('a guest who is given up leaves their tables and games, but only once the login has worked', async () => {
  const eve = await withLogin('eve');
  const ways = {
    async login(page) {
      for (const attempt of ['a slip of the finger', password]) {
        assert.equal((await get('/tables?kind=blackjack')).items.length, 1);
        await fillLogin(page, 'Log in', 'eve', attempt);
        await Promise.all([page.waitForResponse('**/v1/tokens'), button(page, 'Log in anyway').click()]);
      }
    },
    async code(page) {
      await link(page, 'Use a sign-in code').click();
      await page.getByLabel('Sign-in code or link').fill(await signInCode(eve));
      await button(page, 'Use the code instead').click();
      await button(page, 'Sign in anyway').click();
    },
  };
  for (const signIn of Object.values(ways)) {
    const guest = await parlor.server.guest('Ada');
    const listed = await guest.post('/tables', { kind: 'blackjack', visibility: 'public' });
    const game = await startTogether('yahtzee', [guest, eve]);
    const page = await parlor.visit('/lobby?to=watch', { guest });
    await link(page, 'Account').click();
    await signIn(page);
    await page.waitForURL('/lobby?to=watch');
    await until(
      async () => (await get(`/games/${game.id}`)).result && (await get(`/tables/${listed.id}`)).status === 'closed',
    );
  }
  parlor.excuse(/status of 401/);
});

scenario('logging in from a replay returns to it, and logging out needs no connection', async () => {
  const guest = await withLogin('ida');
  const game = await play(guest, { kind: 'ninety_nine', visibility: 'private', bots: [{ level: 'easy' }] });
  const page = await parlor.visit(`/replays/${game.id}?step=2`, phone);
  await link(page, 'Log in').click();
  await fillLogin(page, 'Log in', 'ida', password);
  await page.waitForURL(`/replays/${game.id}?step=2`);
  await page.getByRole('heading', { name: 'Replay: Ninety-Nine' }).waitFor();

  // A visit in which the account page has not been opened.
  await page.goto('/');
  await page.waitForFunction(() => performance.getEntries().some(({ name }) => name.includes('account-extras')));
  const { token } = await page.evaluate(() => JSON.parse(localStorage.getItem('parlor.session')));
  await page.context().setOffline(true);
  await link(page, 'Account').click();
  await button(page, 'Log out').click();
  await link(page, 'Log in').waitFor();
  await get('/players/me', { token });
  await page.context().setOffline(false);
  await page.waitForFunction((secret) => !JSON.stringify(localStorage).includes(secret), token);
  await assert.rejects(get('/players/me', { token }), /unauthenticated/);
  parlor.excuse(/net::ERR_|status of 404/);
});

scenario('a second device forgets a player who was erased on the first', async () => {
  const guest = await withLogin('gone');
  const page = await parlor.visit('/', {
    guest: await parlor.server.call('POST', '/tokens', { body: { code: await signInCode(guest) } }),
  });
  await page.getByText('Playing as gone').waitFor();
  await guest.call('DELETE', '/players/me');
  await page.getByText('The player on this device no longer exists.').waitFor();
  assert.doesNotMatch(await page.evaluate(() => document.body.innerText + JSON.stringify(localStorage)), /gone/);
  parlor.excuse(/status of 40[14]/);
});
