import assert from 'node:assert/strict';
import path from 'node:path';
import axe from 'axe-core';
import { sizes } from './support/parlor.js';
import { parlor, scenario } from './support/suite.js';
import { tours } from './support/tour.js';

async function seriousViolations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** The page clips sideways overflow, so what sticks out has to be looked for. */
const cutOff = (page) =>
  page
    .locator('a, button, input, select, h1, table, .panel')
    .evaluateAll((all) =>
      all
        .filter(
          (element) => element.getBoundingClientRect().left < 0 || element.getBoundingClientRect().right > innerWidth,
        )
        .map((element) => `cut off: ${element.outerHTML.slice(0, 80)}`),
    );

for (const [name, tour] of Object.entries(tours)) {
  scenario(`${name}: every screen fits and passes axe, on a phone and on a desktop`, async () => {
    const faults = [];
    await tour(parlor, async (page, screen) => {
      for (const [device, size] of Object.entries(sizes)) {
        await page.setViewportSize(size);
        const found = [...(await seriousViolations(page)), ...(await cutOff(page))];
        faults.push(...found.map((fault) => `${screen} on a ${device}: ${fault}`));
        const folder = process.env.SCREENSHOTS;
        const fullPage = !(await page.getByRole('dialog').isVisible());
        if (folder) await page.screenshot({ path: path.join(folder, `${device}-${screen}.png`), fullPage });
      }
    });
    assert.deepEqual(faults, []);
  });
}
