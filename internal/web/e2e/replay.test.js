import assert from 'node:assert/strict';
import { sizes } from './support/parlor.js';
import { button, dice, story } from './support/play.js';
import { assertFlawless, chartFigures, get, panel, play } from './support/records.js';
import { parlor, scenario } from './support/suite.js';

const phone = { viewport: sizes.iphone };

const percent = (chance) => `${(100 * chance).toFixed(1)}%`;

const costlyMoves = (page) => panel(page, 'Costly moves').getByRole('button');

const lesson = (page) => page.locator('.lesson');

const atStep = (page, step) => page.locator('.transport').getByText(new RegExp(`^${step} / `));

const dearest = ({ decisions }, seat) =>
  decisions
    .filter((decision) => decision.seat === seat && !['best', 'good'].includes(decision.grade))
    .sort((a, b) => b.cost - a.cost);

async function open(guest, game, options) {
  const page = await parlor.visit(`/replays/${game.id}`, { guest, ...options });
  await page.getByRole('heading', { name: 'Costly moves' }).waitFor();
  return { page, analysis: await get(`/games/${game.id}/analysis`) };
}

async function replay(settings, options) {
  const guest = await parlor.server.guest('Ada');
  const game = await play(guest, { seed: 'parlor', ...settings });
  return { game, ...(await open(guest, game, options)) };
}

scenario('one’s own mistakes come first, and each opens with its position, better move and reason', async () => {
  const { page, analysis } = await replay({ kind: 'yahtzee', bots: [{ level: 'easy', name: 'Bolt' }] }, phone);
  const [own, bots] = [dearest(analysis, 0).slice(0, 5), dearest(analysis, 1).slice(0, 3)];
  assert.deepEqual(
    await costlyMoves(page).locator('.tag').allTextContents(),
    [...own, ...bots].map(({ cost }) => `−${cost.toFixed(1)} points`),
  );

  await costlyMoves(page).nth(5).click();
  await lesson(page).getByText('Bolt', { exact: true }).waitFor();
  assert.match(await lesson(page).locator('small').textContent(), /points\. Bolt (?!.*\byour?\b)/);

  // Back returns to the list, where it was left.
  await page.goBack();
  await page.waitForFunction(() => scrollY > 0);
  await costlyMoves(page).first().click();
  await lesson(page).getByText(own[0].reason.text).waitFor();
  assert.equal(await page.evaluate(() => scrollY), 0);
  assert.match(await lesson(page).textContent(), /You: Score .*Better: \w/);
  assert.deepEqual(
    (await dice(page)).map(({ value }) => value),
    own[0].position.dice,
  );

  await page.reload();
  await lesson(page).getByText(own[0].reason.text).waitFor();
  await assertFlawless(page, 'yahtzee-lesson');
  await button(page, 'Step forward').click();
  await page.locator('.turn').getByText('You scored').waitFor();
  assert.equal(await lesson(page).count(), 0);
});

scenario('the chance of winning is drawn for each team, and the turning point can be opened', async () => {
  const { page, game, analysis } = await replay({ kind: 'blackjack', move_seconds: 600, bots: [{}, {}, {}] });
  const chances = panel(page, 'Chance of winning');
  const firsts = ['red', 'blue'].map((colour) => game.seats.findIndex(({ team }) => team === colour));
  assert.deepEqual(await chances.getByRole('listitem').allTextContents(), ['Red team', 'Blue team']);
  assert.deepEqual(
    await chartFigures(chances),
    analysis.win_chances.map(({ seats }) => firsts.map((seat) => percent(seats[seat]))),
  );

  const { seq, before, after } = analysis.turning_point;
  const words = `rose from ${Math.round(100 * before)}% to ${Math.round(100 * after)}%`;
  await chances
    .getByRole('button', { name: words })
    .getByText(/Blue hits.* Blue gets the jack of/)
    .click();
  await atStep(page, seq - game.first_seq + 1).waitFor();
  await assertFlawless(page, 'blackjack-turning-point');
  await costlyMoves(page).first().click();
  await lesson(page).waitFor();
  await assertFlawless(page, 'blackjack-lesson');
});

scenario('the address holds the step and the viewpoint, and nonsense in it is harmless', async () => {
  const { page, game, analysis } = await replay({ kind: 'ninety_nine', bots: [{ level: 'easy' }, { level: 'easy' }] });
  await page.getByRole('slider').fill('11');
  await page.getByLabel('Watch as').selectOption('A spectator');
  await page.getByRole('link', { name: 'Go to the table' }).click();
  await button(page, 'Rematch').waitFor();
  await page.goBack();
  await atStep(page, 12).waitFor();
  assert.equal(await page.getByLabel('Watch as').inputValue(), 'spectator');

  // A spectator could not see the hand in question.
  await costlyMoves(page).first().click();
  await lesson(page).getByText(dearest(analysis, 0)[0].reason.text).waitFor();
  assert.equal(await page.getByLabel('Watch as').inputValue(), '0');
  await page.locator('.near').getByLabel(/ of /).first().waitFor();
  await assertFlawless(page, 'ninety-nine-lesson');

  for (const [query, step] of [
    ['step=9999&move=0', game.seq - game.first_seq + 1],
    ['step=-4&move=-1&as=77', 1],
    ['step=two&move=length&as=', 1],
  ]) {
    await page.goto(`/replays/${game.id}?${query}`);
    await costlyMoves(page).first().waitFor();
    await atStep(page, step).waitFor();
    assert.equal(await lesson(page).count(), 0);
  }
});

scenario('a game for one charts its cost alone, and a move by the clock is said to be one', async () => {
  const { page, analysis } = await replay({ kind: 'yahtzee' });
  const [{ cost, luck }] = analysis.seats;
  const costs = panel(page, 'Points given away');
  assert.equal(await panel(page, 'Chance of winning').count(), 0);
  await costs.getByText(`${Math.abs(luck).toFixed(1)}`).waitFor();
  assert.deepEqual((await chartFigures(costs)).at(-1), [cost.toFixed(1)]);
  await costs.locator('.marker').first().click();
  await lesson(page).getByText(dearest(analysis, 0)[0].reason.text).waitFor();
  await assertFlawless(page, 'solo');

  const guest = await parlor.server.guest('Ada');
  const table = await guest.post('/tables', {
    kind: 'blackjack',
    practice: true,
    move_seconds: 1,
    bot_delay_ms: 0,
    bots: [{}],
  });
  // With this seed, the ballot that Ada misses is the last.
  const game = await guest.post(`/tables/${table.id}/games`, { seed: 'parlor' });
  await get(`/games/${game.id}/events?after=${game.seq}&wait=30`);
  const late = await open(guest, game);
  assert.ok(dearest(late.analysis, 0)[0].timed_out);
  await costlyMoves(late.page).first().click();
  await lesson(late.page).getByText('The clock, for you').waitFor();
});

scenario('every step has a caption of its own, and 99’s last shows the hand that lost', async () => {
  for (const kind of ['blackjack', 'ninety_nine']) {
    const { page, game } = await replay({ kind, move_seconds: 600, bots: [{}] });
    const captions = [];
    for (let step = 1; step <= game.seq - game.first_seq + 1; step++) {
      await page.getByRole('slider').fill(String(step - 1));
      await atStep(page, step).waitFor();
      captions.push([await page.locator('.turn b').textContent(), await story(page).textContent()]);
    }
    assert.deepEqual(
      captions.filter(([headline, text]) => !/\w/.test(headline) || !/^\w.+[.”]$/.test(text)),
      [],
    );
    if (kind === 'blackjack') continue;

    await page.reload();
    const { items } = await get(`/games/${game.id}/events?limit=1000`);
    const { cards } = items.findLast(({ type }) => type === 'seat_eliminated').data;
    await page.locator('.beaten').waitFor();
    assert.deepEqual(
      await page.locator('.beaten .corner').allTextContents(),
      cards.map((card) => card.slice(0, -1)),
    );
  }
});
