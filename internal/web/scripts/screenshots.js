// Takes the README's picture of each game, from seeded games on ../../bin/parlor.
import { fileURLToPath } from 'node:url';
import { Parlor } from '../e2e/support/parlor.js';
import { button, enabled, move, openBoxes, playableCards } from '../e2e/support/play.js';

const bolt = { name: 'Bolt', personality: 'smug' };
const pip = { name: 'Pip', personality: 'polite' };
const gus = { name: 'Gus', personality: 'grumpy' };

async function open(parlor, background, settings) {
  const { page } = await parlor.seat(
    'Ada',
    { name: 'Games night', ...settings },
    { viewport: { width: 360, height: 700 } },
  );
  await button(page, 'Background and keys').click();
  await page.getByRole('radio', { name: background }).check();
  await button(page, 'Close').click();
  return page;
}

const scenes = {
  async yahtzee(parlor) {
    const page = await open(parlor, 'Felt', { kind: 'yahtzee', bots: [bolt] });
    for (let turn = 0; turn < 5; turn++) {
      const { state } = await move(page, button(page, 'Roll'));
      const most = Math.max(...Object.values(state.scorable));
      await move(page, enabled(page, new RegExp(`^Score ${most} `)).first());
    }
    await move(page, button(page, 'Roll'));
    for (const die of [/^Die 2/, /^Die 3/]) await move(page, enabled(page, die));
    await openBoxes(page).nth(1).hover();
    return page;
  },
  async blackjack(parlor) {
    const page = await open(parlor, 'Velvet', { kind: 'blackjack', bots: [bolt, pip, gus] });
    await move(page, button(page, 'Hit'));
    await enabled(page, 'Stand').waitFor();
    await page.mouse.move(0, 0);
    return page;
  },
  async 'ninety-nine'(parlor) {
    const page = await open(parlor, 'Midnight', { kind: 'ninety_nine', seed: 'magic', bots: [bolt, gus] });
    const plain = playableCards(page).filter({ hasNot: page.locator('.magic') });
    for (let turn = 0; turn < 2; turn++) await move(page, plain.first());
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
