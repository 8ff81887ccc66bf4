import assert from 'node:assert/strict';
import { Parlor } from '../../../api/client/bundle/client.js';
import { button, says } from './support/play.js';
import { assertFlawless, startTogether } from './support/records.js';
import { parlor, scenario } from './support/suite.js';

scenario('two people see their record at a rematch and on each other’s profile', async () => {
  const pair = [await parlor.server.guest('Ben'), await parlor.server.guest('Ada Augusta Lovelace')];
  const [ben, ada] = pair;
  const resign = (loser, game) => loser.post(`/games/${game.id}/resignations`);
  await resign(ada, await startTogether('blackjack', pair));
  for (const loser of [ada, ben]) await resign(loser, await startTogether('yahtzee', pair));

  const game = await startTogether('yahtzee', pair);
  const page = await parlor.visit(`/tables/${game.table_id}`, { guest: ben });
  await page.locator('.scorecard').waitFor();
  await resign(ada, game);
  await says(page.locator('.rivalry'), 'You and Ada Augusta Lovelace at Yahtzee: 2 wins, 1 loss');
  await button(page, 'Rematch').waitFor();
  await assertFlawless(page, 'rematch');

  await page.goto(`/players/${ada.player.id}`);
  await page.getByRole('heading', { name: 'You and Ada Augusta Lovelace: 3 wins, 1 loss' }).waitFor();
  await page.getByText('Blackjack: 1 win, 0 losses').waitFor();
  await assertFlawless(page, 'head-to-head');

  const records = await new Parlor(parlor.server.url, { token: ada.token }).headToHead(ben.player.id);
  assert.deepEqual(
    records.map(({ losses }) => losses),
    [2, 1, 0],
  );
});
