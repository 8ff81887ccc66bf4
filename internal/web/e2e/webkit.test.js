import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { Server } from './support/server.js';
import { WebKit } from './support/webkit.js';

const browser = new WebKit();
let server;

before(async () => {
  server = await Server.create();
  await browser.open();
});
after(() => Promise.all([browser.close(), server?.remove()]));

const live = ':not([aria-disabled=true])';

/** For each game, how Home starts it and the buttons that play it. Yahtzee is played alone, to be quick. */
const games = {
  yahtzee: { poster: 'li:nth-child(1) .ways > :nth-child(3)', moves: [`.roll${live}`, `.preview${live}`] },
  blackjack: { poster: 'li:nth-child(2) .primary', moves: [`[aria-keyshortcuts=S][aria-pressed=false]${live}`] },
  ninety_nine: { poster: 'li:nth-child(3) .primary', moves: [`.card-button${live}`] },
};

/** Clicks what comes next, and says whether there was anything before the result. */
async function click(selector) {
  const control = await browser.find(`${selector}, .finale`);
  if (await browser.evaluate(() => document.querySelector('.finale') !== null)) return false;
  await control.click();
  return true;
}

async function look(name) {
  assert.equal(await browser.evaluate(() => document.documentElement.scrollHeight - innerHeight), 0);
  const folder = process.env.SCREENSHOTS;
  if (folder) await writeFile(path.join(folder, `webkit-${name}.png`), await browser.screenshot());
}

for (const [kind, { poster, moves }] of Object.entries(games)) {
  test(`${kind} is played from Home to its result in WebKit`, { timeout: 240_000 }, async () => {
    await browser.goto(`${server.url}/assets/icon.svg`);
    await browser.evaluate(() => localStorage.clear());
    await browser.goto(server.url);
    await browser.send('/window/rect', { width: 450, height: 640 });
    await (await browser.find('.welcome input')).type('Ada');
    // The driver would click whatever sliver of a button shows at the window's edge.
    await browser.evaluate(`() => document.querySelector('.posters ${poster}').scrollIntoView({ block: 'center' })`);
    await (await browser.find(`.posters ${poster}`)).click();
    await browser.find('.turn');
    await look(kind);
    for (let turn = 0; await click(moves[turn % moves.length]); turn++);

    await browser.find('.next-steps a');
    await look(`${kind}-over`);
    const table = await server.call('GET', await browser.evaluate(() => location.pathname));
    const game = await server.call('GET', `/games/${table.game_id}`);
    assert.deepEqual([game.kind, game.result.reason, game.seats[0].timeouts_in_a_row], [kind, 'completed', 0]);
    assert.equal(await (await browser.find('.finale h2')).text(), verdictOf(game));

    await (await browser.find('.next-steps a')).click();
    await browser.find('.chart');
  });
}

function verdictOf({ seats, result }) {
  const { seat, outcome, points } = result.seats.find((one) => one.outcome !== 'loss');
  if (outcome !== 'win') return outcome === 'solo' ? `You scored ${points}` : 'It’s a draw';
  if (seats[seat].team) return `${seats[seat].team === 'red' ? 'Red' : 'Blue'} team wins!`;
  return seat === 0 ? 'You win!' : `${seats[seat].name} wins!`;
}
