// Draws the pictures in src/icons from src/icon.svg. They are committed, since no two browsers draw quite alike.
import { readFile } from 'node:fs/promises';
import { chromium } from 'playwright-core';
import { findChromium } from '../e2e/support/parlor.js';

const felt = 'background: #0b2b26';

/** A phone crops an icon with a background to a shape of its own, so the die keeps to the middle. Android shows only a badge's outline. */
const icons = {
  'icon-192': { size: 192 },
  'icon-512': { size: 512 },
  'icon-maskable': { size: 512, style: `${felt}; padding: 14%` },
  'apple-touch-icon': { size: 180, style: `${felt}; padding: 10%` },
  badge: { size: 96, style: 'background: #fff; mask: var(--die) luminance', blank: true },
};

const die = `url(data:image/svg+xml;base64,${await readFile('src/icon.svg', 'base64')})`;
const browser = await chromium.launch({ executablePath: findChromium() });
for (const [name, { size, style = '', blank }] of Object.entries(icons)) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const picture = blank ? '' : '<div style="height: 100%; background: var(--die)"></div>';
  await page.setContent(`<div style="--die: ${die}; position: fixed; inset: 0; ${style}">${picture}</div>`);
  await page.screenshot({ path: `src/icons/${name}.png`, omitBackground: true });
}
await browser.close();
