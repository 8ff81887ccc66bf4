// Takes the README's picture of each game, from seeded games on ../../bin/parlor.
import { fileURLToPath } from 'node:url';
import { Parlor } from '../e2e/support/parlor.js';
import { button, enabled, move, openBoxes, playableCards } from '../e2e/support/play.js';

const phone = { viewport: { width: 360, height: 700 } };

const scenes = {
  async yahtzee(parlor) {
    const { page } = await parlor.seat('Ada', { kind: 'yahtzee', bots: [{}] }, phone);
    for (let turn = 0; turn < 5; turn++) {
      const { state } = await move(page, button(page, 'Roll'));
      const most = Math.max(...Object.values(state.scorable));
      await move(page, enabled(page, new RegExp(`^Score ${most} `)).first());
    }
    await move(page, button(page, 'Roll'));
    for (const die of [/^Die 1/, /^Die 4/]) await move(page, enabled(page, die));
    await openBoxes(page).nth(1).hover();
    return page;
  },
  async blackjack(parlor) {
    const bots = [{}, { personality: 'polite' }, { personality: 'grumpy' }];
    const { page } = await parlor.seat('Ada', { kind: 'blackjack', bots }, phone);
    await enabled(page, 'Hit').waitFor();
    return page;
  },
  async 'ninety-nine'(parlor) {
    const { page } = await parlor.seat('Ada', { kind: 'ninety_nine', bots: [{}, { personality: 'grumpy' }] }, phone);
    for (let turn = 0; turn < 3; turn++) await move(page, playableCards(page).first());
    await playableCards(page).first().waitFor();
    await page.mouse.move(0, 0);
    return page;
  },
};

const parlor = new Parlor();
try {
  await parlor.open();
  for (const [name, arrange] of Object.entries(scenes)) {
    const page = await arrange(parlor);
    await page.screenshot({ path: fileURLToPath(new URL(`../../../docs/images/${name}.png`, import.meta.url)) });
  }
} finally {
  await parlor.close();
}
