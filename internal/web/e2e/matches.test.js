import assert from 'node:assert/strict';
import { faultsOf } from './support/inspect.js';
import { button, finale, giveUp, news, readDialog, result, says, setHidden } from './support/play.js';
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
  await dialog.getByLabel('Match').selectOption('2 games');
  await button(dialog, 'Save').click();
  await says(page.locator('.room .tag'), 'Match: 2 games');

  // Ben opens one of the two games, so only he has points.
  for (let played = 0; played < 2; played++) {
    const game = `/games/${(await ada.post(`${table}/games`)).id}`;
    assert.match(await readDialog(page, 'Give up', 'this game?'), /only among those who have given up or missed/);
    if ((await ben.call('GET', game)).actions.includes('roll')) {
      await ben.post(`${game}/rolls`);
      await ben.post(`${game}/scores`, { category: 'chance' });
    }
    await ben.post(`${game}/resignations`);
    await button(page, played ? 'Rematch' : 'Next game').waitFor();
  }
  await page.getByRole('button', { name: /^Running score: Game 2 of 2 Ada 0 Ben [1-9]/ }).waitFor();
  await says(finale(page), 'You win the match!Giving up, missing a game or leaving outweighs the sum.');
  assert.deepEqual(await faultsOf(page, 'match-upset'), []);

  await benLoses();
  const last = await ada.post(`${table}/games`);
  await page.getByRole('button', { name: /^Running score: Game 2 of 2 Ada 0 Ben 0/ }).waitFor();
  await button(page, 'Give up').waitFor();
  await setHidden(page, true);
  await ben.post(`/games/${last.id}/resignations`);
  await ada.post(`${table}/games`);
  await setHidden(page, false);
  await says(news(page), 'You win the match!');
});
