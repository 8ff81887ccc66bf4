import assert from 'node:assert/strict';
import {
  button,
  enabled,
  finale,
  giveUp,
  link,
  move,
  news,
  offered,
  playableCards,
  readDialog,
  result,
  says,
  setHidden,
  standings,
  story,
} from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const bolt = { name: 'Bolt' };

/** Waits until the news says one thing while the story has moved on to another. */
const outlasts = (page, item, later) =>
  page
    .locator('main', { has: news(page).filter({ hasText: item }) })
    .filter({ has: story(page).filter({ hasText: later }) })
    .waitFor();

for (const [kind, botsMove, standIn] of [
  ['yahtzee', 'Bolt scored', /A bot, for you, scored \d+ in/],
  ['ninety_nine', 'Bolt played', /A bot, for you, played the/],
]) {
  scenario(`${kind}: a clock that runs out says who played, warns, and explains the forfeit`, async () => {
    const { page } = await parlor.seat('Ada', { kind, move_seconds: 4, bots: [bolt] });
    const played = 'You ran out of time, so a bot played the turn.';
    await outlasts(page, `${played} Three missed turns in a row forfeit the game.`, botsMove);
    await outlasts(page, `${played} One more missed turn forfeits the game.`, botsMove);
    assert.doesNotMatch(await news(page).innerText(), /Three missed/, 'the second warning replaces the first');
    await says(finale(page), 'You forfeited, by running out of time three turns in a row.');
    assert.equal(await news(page).count(), 0);
    assert.equal(await result(page).textContent(), 'Only Bolt showed up');
    assert.equal((await standings(page))[1], 'You no-show');
    assert.match(await readDialog(page, 'Game log', 'ran out of time'), standIn);
    await readDialog(page, 'Rules', 'The clock gives 4 seconds. When time runs out, a bot plays the turn. The third');
  });
}

scenario('news outlasts the others’ moves and a reload, until it is read', async () => {
  const { guests, start, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben', 'Cat');
  const game = await start();
  const page = await open(guests[2]);
  await guests[1].post(`/games/${game.id}/resignations`);
  await guests[0].post(`/games/${game.id}/rolls`);
  await outlasts(page, 'Ben gave up.', 'Ada rolled');
  await page.reload();
  await outlasts(page, 'Ben gave up.', 'Ada rolled');
  await button(page, 'OK').click();
  await page.reload();
  await says(story(page), 'Ada rolled');
  assert.equal(await news(page).count(), 0);
  assert.match(
    await readDialog(page, 'Game log', 'Game 1'),
    /Ada rolled .*\s+Ben gave up\.\s+Game 1: You, Ada and Ben\./,
  );
});

const redPair = (settings) =>
  parlor.gather(
    { kind: 'blackjack', practice: true, team: 'red', ...settings },
    'Ada',
    ['Ben', { team: 'red' }],
    ['Cat', { team: 'blue' }],
  );

const voter = (page, name) => page.locator('.voter', { hasText: name });

scenario('a split vote gives its tally and tie-break, and the closing vote stays drawn', async () => {
  const { guests, start, open } = await redPair({ move_seconds: 600, options: { tie_break: 'stand' } });
  const [, ben, cat] = guests;
  const game = await start({ seed: 'parlor' });
  const [page, rival] = await Promise.all([guests[0], cat].map((guest) => open(guest)));
  await move(page, button(page, 'Hit'));
  await cat.call('PUT', `/games/${game.id}/vote`, { prompt: 1, choice: 'hit' });
  await ben.call('PUT', `/games/${game.id}/vote`, { prompt: 1, choice: 'stand' });
  await says(news(page), 'Red stands: the vote was 1 to 1, and a tie stands here. Blue hits.');
  await rival.getByText('Red stands. Blue hits.').first().waitFor();
  await enabled(rival, 'Stand').click();

  await says(finale(page), /Red has \d+ and blue/);
  await says(voter(page, 'Ada'), 'Hit');
  await says(voter(page, 'Ben'), 'Stand');
  assert.doesNotMatch(await readDialog(rival, 'Game log', 'Red stands. Blue hits.'), /1 to 1/, 'the tally is a secret');
});

scenario('a vote that times out says who did not vote', async () => {
  const { guests, start, open } = await redPair({ move_seconds: 2 });
  const page = await open(guests[0]);
  const game = await start({ seed: 'parlor' });
  await guests[2].call('PUT', `/games/${game.id}/vote`, { prompt: 1, choice: 'stand' });
  await result(page).waitFor();
  await says(news(page), 'Red stands, since nobody voted. Blue stands. You and Ben did not vote in time.');
  await says(voter(page, 'Ben'), 'No vote');
});

scenario('someone who quit is told why they lost while their team won', async () => {
  const { guests, start, open } = await redPair({ move_seconds: 600 });
  const game = await start();
  const page = await open(guests[0]);
  await giveUp(page);
  await says(story(page), 'You gave up.');
  await says(voter(page, 'Ada'), 'Gave up');
  await guests[2].post(`/games/${game.id}/resignations`);
  await says(result(page), 'Red team wins!');
  await says(finale(page), 'You gave up. Cat gave up. Whoever quits loses, whatever their team does.');
});

scenario('a draw says who drew', async () => {
  const { guests, start, open } = await parlor.gather({ kind: 'yahtzee', practice: true }, 'Ada', 'Ben', 'Cat');
  let game = await start({ seed: 'draw38' });
  await guests[2].post(`/games/${game.id}/resignations`);
  while (game.status === 'playing') {
    const mover = guests[game.state.turn];
    const { state } = await mover.post(`/games/${game.id}/rolls`);
    game = await mover.post(`/games/${game.id}/scores`, { category: Object.keys(state.scorable).sort()[0] });
  }
  const { points } = game.result.seats[0];
  const page = await open(guests[2]);
  await says(finale(page), `Ada and Ben drew on ${points}. You gave up.`);
  assert.deepEqual(await standings(page), [`1. Ada ${points}`, `1. Ben ${points}`, '3. You 0, gave up']);
});

scenario('the result shows who is waiting, who left, who was removed, and that the table closed', async () => {
  const { table, guests, start, open } = await parlor.gather({ kind: 'ninety_nine' }, 'Ada', 'Ben', 'Cat');
  const [ada, ben, cat] = guests;
  const game = await start();
  const [host, removed] = await Promise.all([ada, cat].map((guest) => open(guest)));
  await (await parlor.server.guest('Dan')).post(`/tables/${table.id}/members`, { next_game: true });
  await says(news(host), 'Dan joined the table.');
  await ada.call('DELETE', cat.member);
  await says(news(removed), 'You will be removed by the host when this game ends.');
  await ben.call('DELETE', ben.member);
  await cat.post(`/games/${game.id}/resignations`);

  await says(finale(host), 'Ben left the table. The host removed Cat from the table. Dan is waiting to play.');
  await says(finale(removed), 'The host removed you from the table.');
  assert.deepEqual(await standings(host), ['1. You', '2. Cat gave up', 'Ben no-show']);
  await ada.call('DELETE', `/tables/${table.id}`);
  await says(finale(host), 'The host closed the table.');
  await link(finale(host), 'Find a game').waitFor();
  assert.equal(await button(host, 'Rematch').count(), 0);
});

scenario('skips, reversals and swaps are put into words, and the rules name each magic rank', async () => {
  const options = { extra_magic: { K: 'swap_hands', Q: 'skip' } };
  const { page } = await parlor.seat('Ada', { kind: 'ninety_nine', seed: 'magic7', options, bots: [bolt] });
  await readDialog(page, 'Rules', /itself and an ace adds 1\. .*a queen skips the next player and a king swaps hands/);
  const heard = [];
  while (await offered(page, playableCards(page))) {
    heard.push(...(await news(page).getByRole('listitem').allTextContents()));
    await move(page, playableCards(page).first());
  }
  await says(finale(page), /out: none of .* fits on 9\d\./);
  assert.match(heard.join(), /Bolt played the queen of \w+, and skipped you\./);
  assert.ok(heard.includes('Bolt swapped hands with you.'));
  await readDialog(page, 'Game log', /played the 4 of \w+, and play now goes counterclockwise\./);
});

scenario('a joker and its 100 are explained, each until the player’s next move', async () => {
  const { page, guest, game } = await parlor.seat('Ada', { kind: 'yahtzee', seed: 'joker27392' });
  await guest.post(`/games/${game.id}/rolls`);
  await guest.post(`/games/${game.id}/scores`, { category: 'yahtzee' });
  await guest.post(`/games/${game.id}/rolls`);
  await guest.post(`/games/${game.id}/rolls`, { frozen: [0, 1, 2, 3] });
  await says(news(page), /Another Yahtzee, worth 100 more! It must go in Fives\./);
  await move(page, enabled(page, /^Score/));
  await says(news(page), 'The extra Yahtzee adds 100.');
  assert.doesNotMatch(await news(page).innerText(), /It must go/);
  await button(page, 'Roll').click();
  await says(story(page), 'You rolled');
  assert.equal(await news(page).count(), 0);
});

scenario('the screen says why Roll is off, what the trophy and a hint count, and the bot’s level', async () => {
  const { page } = await parlor.seat('Ada', { kind: 'yahtzee', bots: [{ name: 'Bolt', level: 'easy' }] });
  await says(story(page), 'Bolt (easy bot)');
  await move(page, button(page, 'Roll'));
  for (const die of [1, 2, 3, 4, 5]) await move(page, enabled(page, new RegExp(`^Die ${die}`)));
  await page.getByText('All held: free a die or pick a box').waitFor();
  await readDialog(page, 'Hint', 'your final total');
  assert.match(await readDialog(page, 'Running score: Wins', 'The trophy counts each side’s wins'), /Bolt\s+Easy bot/);
});

scenario('offline, a tapped card answers at once, and the banner admits that the clock runs', async () => {
  const { page } = await parlor.seat('Ada', { kind: 'ninety_nine', move_seconds: 600, bots: [bolt] });
  await playableCards(page).first().waitFor();
  await page.context().setOffline(true);
  await says(page.locator('.connection'), 'Reconnecting… The clock keeps running.');
  await playableCards(page).first().click();
  await says(page.locator('.played'), 'playing…');
  await says(page.locator('.connection'), 'Your move has not arrived yet. The clock keeps running.');
  await page.context().setOffline(false);
  await says(story(page), 'Bolt played');
  await page.locator('.connection p').waitFor({ state: 'detached' });
  parlor.excuse(/net::ERR_INTERNET_DISCONNECTED/);
});

scenario('a bot’s dice come to rest before its next move, and stay when it scores', async () => {
  const settings = { kind: 'yahtzee', bot_delay_ms: 350, bots: [bolt] };
  const { page, guest, game } = await parlor.seat('Ada', settings, { reducedMotion: 'no-preference' });
  await enabled(page, 'Roll').waitFor();
  // A slow machine only widens the gap that this looks for, between a tumble's planned end and the score.
  await page.evaluate(() => {
    window.overlaps = 0;
    const animate = Element.prototype.animate;
    let restAt = 0;
    Element.prototype.animate = function (frames, options) {
      restAt = Math.max(restAt, performance.now() + options.duration);
      return animate.call(this, frames, options);
    };
    const small = document.querySelector('.turn small');
    new MutationObserver(
      () => (window.overlaps += /Bolt scored/.test(small.textContent) && performance.now() < restAt),
    ).observe(small, { characterData: true, childList: true, subtree: true });
  });
  await guest.post(`/games/${game.id}/rolls`);
  await guest.post(`/games/${game.id}/scores`, { category: 'chance' });
  await says(story(page), 'Bolt scored');
  assert.equal(await page.evaluate(() => window.overlaps), 0);
  const pips = await page
    .locator('.die > :first-child')
    .evaluateAll((faces) => faces.map((face) => face.children.length));
  assert.deepEqual(pips, (await parlor.server.eventsOn(page, 'dice_rolled')).at(-1).data.dice);
});

scenario('the bots’ play-out can be skipped', async () => {
  const settings = { kind: 'yahtzee', bots: [{}, {}, {}] };
  const { page } = await parlor.seat('Ada', settings, { reducedMotion: 'no-preference' });
  await giveUp(page);
  await button(page, 'Skip to the end').waitFor();
  // With the page's timers stopped, only skipping can reach the result.
  await page.evaluate(() => (window.setTimeout = (run, ms) => (ms ? 0 : requestAnimationFrame(run))));
  await button(page, 'Skip to the end').click();
  await says(finale(page), 'You gave up.');
});

scenario('a result that the next game swept away while the tab was hidden is news', async () => {
  const { guests, start, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben');
  const game = await start();
  // The first read of the log fails, and is tried again.
  const prepare = (page) => page.route('**/events?*', (route) => route.abort(), { times: 1 });
  const page = await open(guests[0], { prepare });
  await says(story(page), 'Game 1: You and Ben.');
  await setHidden(page, true);
  await guests[1].post(`/games/${game.id}/resignations`);
  await start();
  await setHidden(page, false);
  await outlasts(page, 'Game 1: You win! Ben gave up.', 'Game 2');
  parlor.excuse(/net::ERR_FAILED/);
});
