import assert from 'node:assert/strict';
import { sizes } from './support/parlor.js';
import { button, enabled, result, standToTheEnd } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const team = (page, name) => page.getByRole('region', { name: `${name} team` });

const faceDown = (area) => area.getByRole('img', { name: 'face-down card' });

scenario('two browsers meet by a code, play to the showdown and start a rematch', async () => {
  const ada = await parlor.visit('/new/blackjack');
  await ada.getByLabel('Your name').fill('Ada');
  await ada.getByRole('radio', { name: '0' }).check();
  await ada.getByLabel('Time to move').selectOption('10 minutes');
  await button(ada, 'Set the table').click();
  const code = await ada.getByRole('code').textContent();

  const ben = await parlor.visit('/', { viewport: sizes.phone });
  await ben.getByLabel('Invite code or link').fill(code.toLowerCase().replace('-', ' '));
  await button(ben, 'Join').click();
  await button(ben, 'Join red 1 player').waitFor();
  await ben.getByLabel('Your name').fill('Ben');
  await button(ben, 'Join blue 0 players').click();
  await ben.getByRole('heading', { name: 'Blue team 1 player' }).waitFor();
  await button(ada, 'Start the game').click();

  for (const [page, own, other] of [
    [ada, 'Red', 'Blue'],
    [ben, 'Blue', 'Red'],
  ]) {
    await enabled(page, 'Hit').waitFor();
    assert.equal(await faceDown(team(page, own)).count(), 0);
    assert.equal(await faceDown(team(page, other)).count(), 1);
  }
  await button(ada, 'Hit').click();
  await team(ben, 'Red').getByText('Voted', { exact: true }).waitFor();
  await button(ben, 'Stand').click();
  await ada.getByText('Red hits. Blue stands.').first().waitFor();
  await team(ada, 'Red').locator('.card').nth(2).waitFor();
  await Promise.all([ada, ben].map(standToTheEnd));

  const game = await parlor.server.gameOn(ada);
  const { winner, teams } = game.state.showdowns.at(-1);
  for (const page of [ada, ben]) {
    assert.equal((await result(page).textContent()).toLowerCase(), `${winner} team wins!`);
    assert.equal(await faceDown(page).count(), 0);
    assert.equal(await team(page, 'Red').locator('.hand-total b').textContent(), String(teams[0].total));
    await page.getByRole('button', { name: winner === 'red' ? 'Red 1 Blue 0' : 'Red 0 Blue 1' }).waitFor();
  }
  await button(ben, 'Rematch').click();
  await ada.getByText('Ben wants a rematch.').waitFor();
  await button(ada, 'Rematch').click();
  await enabled(ada, 'Hit').waitFor();
  assert.equal((await parlor.server.gameOn(ada)).number, 2);
});

scenario('team-mates see each other’s votes change, under a countdown that ignores a wrong clock', async () => {
  const [host, mate] = await Promise.all(['Ada', 'Ben'].map((name) => parlor.server.guest(name)));
  const table = await host.post('/tables', { kind: 'blackjack', move_seconds: 99, bots: [{ team: 'blue' }] });
  await mate.post(`/tables/${table.id}/members`, { team: 'red' });
  const ada = await parlor.visit(`/tables/${table.id}`, { guest: host });
  const prepare = (page) => page.clock.setFixedTime('2001-01-01');
  const ben = await parlor.visit(`/tables/${table.id}`, { guest: mate, prepare });
  await button(ada, 'Start the game').click();

  for (const choice of ['Hit', 'Stand']) {
    await button(ada, choice).click();
    await team(ben, 'Red').getByRole('listitem').filter({ hasText: 'Ada' }).getByText(choice).waitFor();
  }
  const before = (await parlor.server.gameOn(ben)).time_left_ms / 1000;
  const shown = Number(await ben.getByRole('timer').textContent());
  const after = (await parlor.server.gameOn(ben)).time_left_ms / 1000;
  assert.ok(shown >= after - 1 && shown <= before + 10, `${shown} s shown with ${before} s left`);
  await ben.waitForFunction((was) => Number(document.querySelector('[role=timer]').textContent) < was, shown);
});

scenario('the ballot stays in sight however big the teams are, and a big team’s votes are counted', async () => {
  for (const size of [4, 50]) {
    const bots = Array.from({ length: 2 * size - 1 }, () => ({}));
    const { page } = await parlor.seat('Ada', { kind: 'blackjack', move_seconds: 600, bots });
    await enabled(page, 'Stand').waitFor();
    for (const screen of Object.values(sizes)) {
      await page.setViewportSize(screen);
      const { y, height } = await button(page, 'Stand').boundingBox();
      assert.ok(y + height <= screen.height, `teams of ${size} push the ballot off ${screen.width} pixels`);
    }
    if (size === 4) continue;
    assert.deepEqual(await team(page, 'Red').locator('.tally .tag').allTextContents(), ['49 hit', '1 to vote']);
    assert.deepEqual(await team(page, 'Blue').locator('.tally .tag').allTextContents(), ['50 voted']);
  }
});

scenario('a replay hides what each seat could not see', async () => {
  const { page } = await parlor.seat('Ada', { kind: 'blackjack', move_seconds: 600, bots: [{ name: 'Bolt' }] });
  await standToTheEnd(page);
  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('slider').fill('6');
  await team(page, 'Blue').locator('.card').nth(1).waitFor();
  assert.equal(await faceDown(page).count(), 0);
  for (const [viewpoint, hidden, open] of [
    ['Ada’s seat', 'Blue', 'Red'],
    ['Bolt’s seat', 'Red', 'Blue'],
  ]) {
    await page.getByLabel('Watch as').selectOption(viewpoint);
    await faceDown(team(page, hidden)).waitFor();
    assert.equal(await faceDown(team(page, open)).count(), 0);
  }
});
