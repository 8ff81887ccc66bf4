import path from 'node:path';
import axe from 'axe-core';
import { sizes } from './parlor.js';

async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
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

/** A board must need no scrolling, and none of its parts may spill out of the room that it was given. */
const overflows = (page) =>
  page.evaluate(() => {
    const parts = document.querySelectorAll('.screen, .scorecard, .tray, .team-hand, .ballot-box, .felt, .ninety-nine');
    const spilled = [...parts]
      .filter((part) => part.scrollHeight > part.clientHeight + 8)
      .map((part) => part.className);
    const scrolls = document.querySelector('.stage') && document.documentElement.scrollHeight > innerHeight;
    const belowTheFold = document.querySelector('.screen')?.getBoundingClientRect().bottom + scrollY > innerHeight;
    return [...spilled, ...(scrolls || belowTheFold ? ['the page'] : [])].map((name) => `overflows: ${name}`);
  });

/** No text is under 11 px. The initials on a player's chip are part of a picture, and text of size 0 is not drawn. */
const smallPrint = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('body *:not(.character *)')].flatMap((element) => {
      const texts = [...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data);
      const text = element.dataset.form ?? texts.join('').trim();
      const size = parseFloat(getComputedStyle(element).fontSize);
      return text && size > 0 && size < 11 && element.checkVisibility() ? [`${size} px: ${text}`] : [];
    }),
  );

/** News, reactions and a table's errors cover no control, score or turn arrow. */
const covered = (page) =>
  page.evaluate(() => {
    const boxesOf = (selector) =>
      [...document.querySelectorAll(selector)].map((element) => [element, element.getBoundingClientRect()]);
    const messages = boxesOf('.news, .bubbles .speech, .connection p, .stage .notice:not(dialog *)');
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return boxesOf(':is(a, button, h1, h2, .turn b, .countdown, .scorecard, .felt, .team-hand, .places):not(dialog *)')
      .filter(([part, box]) => messages.some(([message, place]) => !message.contains(part) && meet(box, place)))
      .map(([part]) => `covered: ${part.outerHTML.slice(0, 80)}`);
  });

/** All that is wrong with a screen at any size. With `SCREENSHOTS=DIR` it also saves its pictures. */
export async function faultsOf(page, screen, moreSizes) {
  const faults = [];
  const before = page.viewportSize();
  for (const [device, size] of Object.entries({ ...sizes, ...moreSizes })) {
    await page.setViewportSize(size);
    // The other sizes have the same words and colours, and axe is slow.
    const judged = device === 'phone' || device === 'desktop' ? await violations(page) : [];
    const seen = await Promise.all([cutOff, overflows, smallPrint, covered].map((check) => check(page)));
    const found = [...judged, ...seen.flat()];
    faults.push(...found.map((fault) => `${screen} on ${device}: ${fault}`));
    const folder = process.env.SCREENSHOTS;
    const fullPage = !(await page.getByRole('dialog').isVisible());
    if (folder) await page.screenshot({ path: path.join(folder, `${device}-${screen}.png`), fullPage });
  }
  await page.setViewportSize(before);
  return faults;
}
