import assert from 'node:assert/strict';
import { sizes } from './support/parlor.js';
import { button, giveUp, move, offered, playableCards, playNinetyNine, result } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const classic = { kind: 'ninety_nine', bots: [{ name: 'Bolt' }, { name: 'Cog' }] };

const scrolls = (page) => page.evaluate(() => document.documentElement.scrollHeight > innerHeight);

/** Clicks Rematch, and seeds the deal. The bots open it, and one deal in 150 puts the player out before their turn. */
async function rematch(page) {
  await page.route('**/games', (route) => route.continue({ postData: { seed: 'rematch' } }), { times: 1 });
  await button(page, 'Rematch').click();
}

scenario('a game is played to its end by clicking, on one phone screen', async () => {
  const { page } = await parlor.seat('Ada', classic, { viewport: sizes.phone, reducedMotion: 'no-preference' });
  await playableCards(page).first().waitFor();
  assert.equal(await page.getByRole('group', { name: 'Bolt' }).getByRole('img', { name: 'face-down' }).count(), 3);
  assert.equal(await scrolls(page), false);

  await playNinetyNine(page);
  const game = await parlor.server.gameOn(page);
  const winner = game.result.seats.find(({ outcome }) => outcome === 'win');
  assert.equal(game.result.reason, 'completed');
  assert.equal(await result(page).textContent(), ['You win!', 'Bolt wins!', 'Cog wins!'][winner.seat]);
  assert.equal(await page.locator('.count b').textContent(), String(game.state.count));
  assert.equal(await page.locator('.place.beaten').count(), 2);
  await button(page, 'Rematch').waitFor();
  assert.equal(await scrolls(page), false);
});

scenario('a quitter is slimed and mocked, and then a rematch is offered', async () => {
  const { page } = await parlor.seat('Ada', classic);
  await giveUp(page);
  await button(page, 'Rematch').waitFor();
  assert.equal(await page.locator('.slime').count(), 1);
  const mockery = (await parlor.server.eventsOn(page, 'bot_spoke')).find(
    ({ data }) => data.occasion === 'mock_quitter',
  );
  assert.ok((await page.getByRole('blockquote').textContent()).endsWith(mockery.data.text));
  await rematch(page);
  await playableCards(page).first().waitFor();
  assert.equal((await parlor.server.gameOn(page)).number, 2);
});

scenario('the question about giving up stays open while the others play', async () => {
  const { page, guest, game } = await parlor.seat('Ada', classic, { reducedMotion: 'no-preference' });
  await button(page, 'Give up').click();
  const { state } = await guest.post(`/games/${game.id}/plays`, { card: game.state.hands[0].cards[0].card });
  await page.getByText(`Deck · ${state.draw_pile}`).waitFor();
  assert.equal((await move(page, button(page.getByRole('dialog'), 'Give up'))).seats[0].resigned, true);
});

scenario('a rival who is called "You" is not taken for the viewer', async () => {
  const [host, rival] = await Promise.all(['You', 'Ben'].map((name) => parlor.server.guest(name)));
  const table = await host.post('/tables', { kind: 'ninety_nine' });
  await rival.post(`/tables/${table.id}/members`);
  await host.post(`/tables/${table.id}/games`);
  const page = await parlor.visit(`/tables/${table.id}`, { guest: rival });
  assert.equal(await page.locator('.turn b').textContent(), 'You’s turn');
  await giveUp(page);
  assert.equal(await result(page).textContent(), 'You wins!');
});

scenario('the keyboard keeps its place in the hand from one turn to the next', async () => {
  const { page } = await parlor.seat('Ada', classic);
  await playableCards(page).first().focus();
  for (const key of ['Enter', 'Space', '3']) {
    const answer = page.waitForResponse('**/plays');
    await page.keyboard.press(key);
    await answer;
    await playableCards(page).and(page.locator(':focus')).waitFor();
  }
  const plays = await parlor.server.eventsOn(page, 'card_played');
  assert.equal(plays.filter(({ seat }) => seat === 0).length, 3);
});

scenario('a win brings fireworks', async () => {
  const [host, rival] = await Promise.all(['Ada', 'Ben'].map((name) => parlor.server.guest(name)));
  const table = await host.post('/tables', { kind: 'ninety_nine' });
  await rival.post(`/tables/${table.id}/members`);
  const game = await host.post(`/tables/${table.id}/games`);
  const page = await parlor.visit(`/tables/${table.id}`, { guest: host, reducedMotion: 'no-preference' });
  await playableCards(page).first().waitFor();
  assert.equal(await button(page, 'Hint').count(), 0, 'hints are for practice tables');
  await rival.post(`/games/${game.id}/resignations`);
  assert.equal(await result(page).textContent(), 'You win!');
  assert.equal(await page.locator('.fireworks').count(), 1);
});

scenario('the hand shows what the server says of each card, and nothing moves under reduced motion', async () => {
  const { page, guest } = await parlor.seat('Ada', classic);
  const seen = new Set();
  while (!seen.has('magic') || !seen.has('unplayable')) {
    if (!(await offered(page, playableCards(page)))) await rematch(page);
    await playableCards(page).first().waitFor();
    const { state } = await parlor.server.call('GET', `/games/${(await parlor.server.tableOn(page)).game_id}`, guest);
    for (const { card, effect, text, playable } of state.hands[0].cards) {
      const held = page.locator(`[data-card="${card}"]`);
      assert.equal(await held.locator('.caption').textContent(), text);
      assert.equal(await held.locator('.magic').count(), effect === 'add' ? 0 : 1);
      assert.equal(await held.getByRole('button').isEnabled(), playable);
      seen.add(effect === 'add' ? 'plain' : 'magic').add(playable ? 'playable' : 'unplayable');
    }
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
    const cards = state.hands[0].cards.filter(({ playable }) => playable);
    const { card } = cards.find(({ effect }) => effect === 'add') ?? cards[0];
    await move(page, page.locator(`[data-card="${card}"] button`));
  }
});
