import assert from 'node:assert/strict';
import { button, enabled, finale, news, says } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

// This sleeps through the rules' own three minutes. Its name sorts first, so that the other files run meanwhile.
scenario('a friend who is kept waiting calls the clock, and the absent one comes back', async () => {
  const { guests, start, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben');
  const game = await start();
  const prepare = (page) => page.clock.setFixedTime('2040-01-01');
  const [ada, ben] = await Promise.all(guests.map((guest) => open(guest, { prepare })));
  await ben.getByText('Ada’s turn').first().waitFor();
  assert.equal(await button(ben, 'Call the clock').count(), 0, 'a device whose date is wrong offers it too early');

  await button(ben, 'Call the clock').click({ timeout: 150_000 });
  await says(news(ada), 'Ben called the clock. After one minute a bot plays the turn.');
  await ada.getByRole('timer').waitFor();
  assert.equal(await button(ada, 'Call the clock').count(), 0);

  await enabled(ben, 'Roll').waitFor({ timeout: 90_000 });
  await says(news(ada), 'A bot played the turn for you. The clock was called, so it plays on until you come back.');
  await guests[1].post(`/games/${game.id}/rolls`);
  await guests[1].post(`/games/${game.id}/scores`, { category: 'chance' });
  await says(ada.locator('.turn b'), 'A bot plays');
  await button(ada, 'I’m back').click();
  await ben.getByText('Ada is back.').first().waitFor();
  assert.equal((await parlor.server.call('GET', `/games/${game.id}`)).seats[0].away, false);
  await guests[1].post(`/games/${game.id}/resignations`);
  await says(finale(ada), /A bot played \d turns? for you\./);
});
