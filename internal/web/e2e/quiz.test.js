import assert from 'node:assert/strict';
import { Parlor } from '../../../api/client/bundle/client.js';
import { sizes } from './support/parlor.js';
import { button, dice, enabled, link, says } from './support/play.js';
import { finish, get, play } from './support/records.js';
import { parlor, scenario } from './support/suite.js';

const phone = { viewport: sizes.iphone };

const heading = (page, name) => page.getByRole('heading', { name, exact: true });

const verdict = (page) => page.locator('.lesson');

const isMistake = ({ grade }) => !['best', 'good'].includes(grade);

async function mistakesOf(game, seat) {
  const { decisions } = await get(`/games/${game.id}/analysis`);
  return decisions.filter((decision) => decision.seat === seat && isMistake(decision));
}

/** Makes a move of a hint on the board. */
async function make(page, move) {
  if (move.action === 'score') return page.locator(`#box-${move.category}`).click();
  if (move.action === 'play') return page.locator(`[data-card="${move.card}"] button`).click();
  for (const position of move.frozen) await enabled(page, new RegExp(`^Die ${position + 1}`)).click();
  return enabled(page, 'Roll').click();
}

/** Opens an address, and notes each request that the page then makes of the API. */
async function visit(address, options) {
  const asked = [];
  const prepare = (page) => page.on('request', (request) => asked.push(`${request.method()} ${request.url()}`));
  return { asked, page: await parlor.visit(address, { ...options, prepare }) };
}

scenario('a replay’s mistakes are tried on the board, judged as the analysis does, and counted', async () => {
  const guest = await parlor.server.guest('Ada');
  const game = await play(guest, { kind: 'yahtzee', seed: 'parlor' });
  const mistakes = await mistakesOf(game, 0);
  const [first, second] = mistakes;
  const at = (n) => heading(page, `Try again: ${n} of ${mistakes.length}`).waitFor();
  const { page, asked } = await visit(`/replays/${game.id}`, { guest, ...phone });
  await link(page, 'Try again').click();
  await at(1);
  await enabled(page, 'Roll').waitFor();
  assert.deepEqual(
    await dice(page),
    first.position.dice.map((value) => ({ value, frozen: false })),
  );
  assert.doesNotMatch(await page.locator('main').innerText(), /Best|Keep|Blunder|Mistake|−/);

  await make(page, first.move);
  await says(verdict(page), `−${first.cost.toFixed(1)} points. ${first.reason.text}`);
  await says(verdict(page), /Best: (Keep|Roll|Score)/);

  // Only the first try counts, even after a reload.
  await button(page, 'Try once more').click();
  await make(page, first.best);
  await says(verdict(page), 'Right!');
  await page.reload();
  await at(1);
  await make(page, first.best);
  await button(page, 'Next').click();

  await at(2);
  await make(page, second.best);
  await says(verdict(page), `In the game, −${second.cost.toFixed(1)} points. ${second.reason.text}`);
  await button(page, 'Next').click();
  await at(3);
  await button(page, 'Skip').click();
  await at(4);
  await make(page, mistakes[3].best);
  await button(page, 'Finish').click();
  await heading(page, '2 of 3 right').waitFor();
  await button(page, 'Start over').click();
  await at(1);
  assert.deepEqual(
    asked.filter((line) => !line.startsWith('GET ')),
    [],
  );
});

scenario('dice that were held in the game start free, and either of two equal dice will do', async () => {
  const guest = await parlor.server.guest('Ada');
  const table = await guest.post('/tables', { kind: 'yahtzee', practice: true });
  const game = await guest.post(`/tables/${table.id}/games`, { seed: 'demo-10919823' });
  await guest.post(`/games/${game.id}/rolls`); // 2 4 3 2 5
  await guest.post(`/games/${game.id}/rolls`, { frozen: [0] });
  await guest.post(`/games/${game.id}/resignations`);
  const page = await parlor.visit(`/try-again/${game.id}`, { guest });
  await enabled(page, 'Roll').waitFor();
  assert.ok((await dice(page)).every(({ frozen }) => !frozen));
  for (const key of '2345r') await page.keyboard.press(key);
  await says(verdict(page), 'You: Keep 2 3 4 5 and rollRight!');
  await page.keyboard.press('Enter');
  await heading(page, '1 of 1 right').waitFor();
});

scenario('a game with real dice asks for none, and not about what was taken back', async () => {
  const guest = await parlor.server.guest('Ada');
  const table = await guest.post('/tables', { kind: 'yahtzee', options: { real_dice: true } });
  const { id } = await guest.post(`/tables/${table.id}/games`);
  await guest.post(`/games/${id}/rolls`, { dice: [6, 6, 1, 6, 6] });
  await guest.post(`/games/${id}/scores`, { category: 'twos' });
  await guest.post(`/games/${id}/takebacks`);
  await guest.post(`/games/${id}/scores`, { category: 'ones' });
  await guest.post(`/games/${id}/rolls`, { dice: [1, 2, 3, 4, 5], last: true });
  await guest.post(`/games/${id}/scores`, { category: 'twos' });
  await guest.post(`/games/${id}/resignations`);

  const page = await parlor.visit(`/try-again/${id}`, { guest, ...phone, hasTouch: true });
  await heading(page, 'Try again: 1 of 2').waitFor();
  // A finger is asked about a zero, and the question goes with its answer.
  await enabled(page, 'Score 0 points in Twos').tap();
  await enabled(page, 'Sure? Score 0 points in Twos').click();
  await button(page, 'Try once more').click();
  await enabled(page, 'Score 0 points in Twos').waitFor();
  await make(page, { action: 'roll', frozen: [0, 1, 3, 4] });
  await says(verdict(page), 'You: Keep 6 6 6 6 and rollRight!');
  await button(page, 'Next').click();
  await page.getByText('No rolls left').waitFor();
  assert.equal(await enabled(page, 'Roll').count(), 0);
  await make(page, { action: 'score', category: 'large_straight' });
  await says(verdict(page), 'Right!');
});

scenario('a ballot shows no vote, not even one’s own earlier one', async () => {
  const settings = { kind: 'blackjack', practice: true, move_seconds: 600 };
  const { guests, start } = await parlor.gather(settings, 'Ada', 'Ben', 'Cat', 'Dan'); // red, blue, red, blue
  const [ada, , cat] = guests;
  const { id } = await start({ seed: 'cards-3' }); // red holds 3C 4S
  const vote = (guest, choice) => guest.call('PUT', `/games/${id}/vote`, { choice, prompt: 1 });
  await vote(cat, 'hit');
  await vote(ada, 'hit');
  await vote(ada, 'stand');
  for (const guest of [ada, cat]) await guest.post(`/games/${id}/resignations`);

  const page = await parlor.visit(`/try-again/${id}`, { guest: ada, ...phone });
  await enabled(page, 'Hit').waitFor();
  assert.equal(await page.locator('.vote, [aria-pressed=true]').count(), 0);
  await page.keyboard.press('h');
  await says(verdict(page), /Right!.*You stood on 7/);

  const others = await parlor.visit(`/try-again/${id}`, { guest: cat });
  await heading(others, 'No mistakes').waitFor();
  await link(others, /^Ada 1 mistake/).waitFor();
});

scenario('what the clock decided for an absent player is no question', async () => {
  const { game, page } = await parlor.seat('Ada', { kind: 'blackjack', move_seconds: 1, bots: [{}], seed: 'cards-3' });
  await link(page, 'Replay').click();
  assert.ok((await mistakesOf(game, 0)).some(({ timed_out: timedOut }) => timedOut));
  await link(page, 'Try again').click();
  await heading(page, 'No mistakes').waitFor();
});

scenario('a spectator picks a seat, and sees only its hand', async () => {
  const guest = await parlor.server.guest('<i>Ada</i>');
  const game = await play(guest, { kind: 'ninety_nine', seed: 'parlor', bots: [{}] });
  const [mistake] = await mistakesOf(game, 0);
  const page = await parlor.visit(`/try-again/${game.id}`, phone);
  await heading(page, 'Pick a seat').waitFor();
  await link(page, '<i>Ada</i>').click();
  await page.getByText('Find the best move').waitFor();
  assert.deepEqual(
    await page.locator('[data-card]').evaluateAll((all) => all.map((card) => card.dataset.card)),
    mistake.position.hands[0].cards.map(({ card }) => card),
  );

  const { moves } = await new Parlor(parlor.server.url).hintBefore(game.id, mistake);
  assert.equal(moves.find(({ card }) => card === mistake.move.card).cost, mistake.cost);
  await make(page, mistake.move);
  await says(verdict(page), mistake.reason.text);
  await page.setViewportSize(sizes.phone);
  const [pile, hand] = await Promise.all(
    ['.pile', '.near .held'].map((part) => page.locator(part).last().boundingBox()),
  );
  assert.ok(pile.x + pile.width <= hand.x, 'the hand lies beside the discards, and not on them');
});

scenario('a profile asks about each recent game in turn, and analyses none before that', async () => {
  const guest = await parlor.server.guest('Ada');
  const { page, asked } = await visit('/try-again', { guest, ...phone });
  await heading(page, 'No mistakes').waitFor();

  const cards = await play(guest, { kind: 'ninety_nine', seed: 'parlor', bots: [{}] });
  const card = await play(guest, { kind: 'yahtzee', seed: 'parlor' });
  const costliest = async (game) => (await mistakesOf(game, 0)).sort((a, b) => b.cost - a.cost).slice(0, 3);
  const analysed = () => asked.flatMap((line) => line.match(/[\w-]+(?=\/analysis)/) ?? []);
  await link(page, 'Back to your games').click();
  await link(page, 'Try again').click();
  let n = 0;
  for (const [game, seen] of [
    [card, [card.id]],
    [cards, [card.id, cards.id]],
  ]) {
    for (const { best } of await costliest(game)) {
      await heading(page, `Try again: ${++n}`).waitFor();
      assert.deepEqual(analysed(), seen);
      await make(page, best);
      await button(page, 'Next').click();
    }
  }
  assert.ok(n > 3);
  await heading(page, `${n} of ${n} right`).waitFor();
});

scenario('a quiz says why it cannot be set, and goes on after a failed request', async () => {
  const guest = await parlor.server.guest('Ada');
  const table = await guest.post('/tables', { kind: 'yahtzee', visibility: 'private', practice: true });
  const game = await guest.post(`/tables/${table.id}/games`, { seed: 'parlor' });
  const page = await parlor.visit(`/try-again/${game.id}?n=2`, { guest });
  await heading(page, 'Not over yet').waitFor();

  await finish(game, guest);
  const stranger = await parlor.visit(`/try-again/${game.id}`);
  await heading(stranger, 'Cannot show that game').waitFor();
  await stranger.goto('/try-again');
  await heading(stranger, 'No games yet').waitFor();

  await page.route('**/hint?*', (route) => route.fulfill({ status: 500 }), { times: 1 });
  await page.reload();
  await heading(page, 'Could not load that').waitFor();
  await button(page, 'Try again').click();
  await heading(page, /^Try again: 2 of/).waitFor();
  parlor.excuse(/status of (404|409|500)/);
});
