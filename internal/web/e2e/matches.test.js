import assert from 'node:assert/strict';
import { faultsOf } from './support/inspect.js';
import { button, giveUp, result, says } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

scenario('a table plays a match, names its winner, and keeps it once the score is reset', async () => {
  const [ada, ben] = await Promise.all(['Ada', 'Ben'].map((name) => parlor.server.guest(name)));
  const page = await parlor.visit('/new/yahtzee', { guest: ada });
  const dialog = page.getByRole('dialog');
  await page.getByRole('radio', { name: '0', exact: true }).check();
  await page.getByLabel('Match').selectOption('First to 2 wins');
  await button(page, 'Set the table').click();
  await says(page.locator('.room .tag'), 'First to 2 wins');

  const table = new URL(page.url()).pathname;
  await ben.post(`${table}/members`);
  const benLoses = async () => {
    const game = await ada.post(`${table}/games`);
    await ben.post(`/games/${game.id}/resignations`);
  };
  await benLoses();
  await page.getByRole('button', { name: /^Running score: First to 2 Ada 1 Ben 0/ }).waitFor();
  await button(page, 'Next game').waitFor();
  await benLoses();
  await says(result(page), 'You win the match!');
  const faults = await faultsOf(page, 'match-won');

  await ada.post(`${table}/games`);
  await giveUp(page);
  await page.getByRole('button', { name: /^Running score: First to 2 Ada 0 Ben 1/ }).click();
  await button(dialog, 'Reset the score').click();
  await button(dialog, 'Reset').click();
  const past = page.getByRole('list', { name: 'Past matches' });
  await says(past, /Match 2: No winnerBen 1, Ada 0.*Match 1: Ada wonAda 2, Ben 0/);
  assert.deepEqual([...faults, ...(await faultsOf(page, 'past-matches'))], []);

  await page.keyboard.press('Escape');
  await button(page, 'Players and settings').click();
  await button(page, 'Settings').click();
  await dialog.getByLabel('Match').selectOption('Endless score');
  await button(dialog, 'Save').click();
  await page.getByText('First to 2 wins').waitFor({ state: 'detached' });
});
