import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { button, dice, enabled, move, openBoxes, playYahtzee, result } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const totals = (page) =>
  page
    .getByRole('row', { name: /^Total/ })
    .getByRole('cell')
    .allTextContents();

scenario('a name and one click start a game, with a seed of the browser’s own', async () => {
  const page = await parlor.visit('/');
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Play a normal bot at Yahtzee').dblclick();
  await enabled(page, 'Roll').waitFor();

  const game = await parlor.server.gameOn(page);
  assert.deepEqual(
    game.seats.map(({ name, bot }) => (bot ? 'a bot' : name)),
    ['Ada', 'a bot'],
  );
  assert.match(game.fairness.client_seed, /^[\da-f]{32}$/);
  const history = await parlor.server.call('GET', `/tables/${game.table_id}/games`);
  assert.equal(history.items.length, 1);

  await page.getByRole('link', { name: 'Back to the game room' }).click();
  await page.getByRole('link', { name: /Resume/ }).click();
  await enabled(page, 'Roll').waitFor();
});

scenario('frozen dice keep their values, and after the third roll only scoring is left', async () => {
  const { page } = await parlor.seat('Ada', { kind: 'yahtzee' }, { reducedMotion: 'no-preference' });
  const first = await move(page, button(page, 'Roll'));
  for (const die of [1, 4, 2, 2]) await button(page, new RegExp(`^Die ${die}`)).click();
  await button(page, 'Roll').click();
  await page.getByText('1 roll left').waitFor();
  const second = await dice(page);
  assert.deepEqual(
    second.map(({ frozen }) => frozen),
    [true, false, false, true, false],
  );
  assert.deepEqual([second[0].value, second[3].value], [first.state.dice[0], first.state.dice[3]]);

  const { state } = await move(page, button(page, 'Roll'));
  await page.getByText('No rolls left: pick a box').waitFor();
  await enabled(page, `Score ${state.scorable.chance} points in Chance`).waitFor();
  assert.equal(await openBoxes(page).count(), 13);
  assert.equal(await enabled(page, /^(Roll|Die)/).count(), 0);
});

scenario('a game is played to its end by clicking, and then replayed and exported', async () => {
  const { page } = await parlor.seat('Ada', { kind: 'yahtzee', bots: [{ level: 'hard' }] });
  await playYahtzee(page);
  const game = await parlor.server.gameOn(page);
  const points = game.result.seats.map((seat) => String(seat.points));
  assert.equal(game.result.reason, 'completed');
  assert.equal(await result(page).textContent(), `${game.seats[1].name} wins!`);
  assert.deepEqual(await totals(page), points);

  await page.getByRole('link', { name: 'Replay' }).click();
  await button(page, 'Step forward').click();
  await page.getByText('You rolled').waitFor();
  assert.deepEqual(await totals(page), ['0', '0']);
  await button(page, 'Play').click();
  await page.getByText(`${game.seats[1].name} rolled`).waitFor();
  await page.getByRole('slider').press('End');
  await page.getByText('wins!').waitFor();
  assert.deepEqual(await totals(page), points);

  const download = page.waitForEvent('download');
  await button(page, 'Export the game').click();
  const exported = JSON.parse(await readFile(await (await download).path(), 'utf8'));
  assert.deepEqual(exported, await parlor.server.call('GET', `/games/${game.id}/export`));
});

scenario('a Yahtzee brings fireworks', async () => {
  // This seed's first roll is five alike.
  const { page } = await parlor.seat('Ada', { kind: 'yahtzee', seed: 'lucky2411' });
  await button(page, 'Roll').click();
  await button(page, 'Score 50 points in Yahtzee').click();
  await page.locator('.fireworks').waitFor();
});

scenario('two people share one device', async () => {
  const page = await parlor.visit('/new/yahtzee');
  await page.getByLabel('Your name').fill('Ada');
  await page.getByRole('radio', { name: '0' }).check();
  await page.getByRole('radio', { name: 'Basic' }).check();
  await button(page, 'Set the table').click();
  await button(page, 'Add someone on this device').click();
  await page.getByLabel('Their name').fill('Ben');
  await button(page, 'Seat them').click();
  await button(page, 'Start the game').click();
  for (const name of ['Ada', 'Ben']) {
    await page
      .getByRole('columnheader', { name: `In turn: ${name}` })
      .first()
      .waitFor();
    await button(page, 'Roll').click();
    await move(page, enabled(page, /in Chance$/));
  }
  const { options, state } = await parlor.server.gameOn(page);
  assert.equal(options.rules, 'basic');
  assert.deepEqual(
    state.scorecards.map(({ scores }) => Object.keys(scores)),
    [['chance'], ['chance']],
  );
});

scenario('a turn can be played by keyboard alone, and is announced', async () => {
  const { page } = await parlor.seat('Ada', { kind: 'yahtzee' });
  const tabTo = async (control) => {
    await control.waitFor();
    for (let presses = 0; !(await control.evaluate((element) => element === document.activeElement)); presses++) {
      assert.ok(presses < 40, 'Tab never reaches the control');
      await page.keyboard.press('Tab');
    }
  };
  await tabTo(enabled(page, 'Roll'));
  await page.keyboard.press('Enter');
  await enabled(page, /^Die 3/).waitFor();
  await page.keyboard.press('3');
  await page.getByRole('button', { name: 'Die 3', pressed: true }).waitFor();
  await page.keyboard.press('r');
  await page.getByText('1 roll left').waitFor();
  await tabTo(enabled(page, /in Chance$/));
  await page.keyboard.press('Space');
  await page.locator('[aria-live]', { hasText: /You scored \d+ in Chance\.Your turn/ }).waitFor();
  // The box that had the focus is gone, and the next move has it.
  await page.locator(':focus', { hasText: /^Roll$/ }).waitFor();
});
