import assert from 'node:assert/strict';
import { faultsOf } from './support/inspect.js';
import { sizes } from './support/parlor.js';
import { button, enabled, move, readDialog, result, says, story } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const bubbles = (page) => page.getByRole('log', { name: 'Reactions' }).getByRole('figure');

/** Notes each bubble that a page draws, since one may come and go while a slow test looks away. */
const prepare = (page) =>
  page.addInitScript(() => {
    const drawn = (window.drawn = new Set());
    new MutationObserver(() =>
      document.querySelectorAll('.bubbles blockquote').forEach((bubble) => drawn.add(bubble.textContent)),
    ).observe(document, { childList: true, subtree: true });
  });

const sees = (page, text) => page.waitForFunction((wanted) => window.drawn.has(wanted), text);

const drawn = (page) => page.evaluate(() => [...window.drawn]);

async function say(page, words) {
  await button(page, 'Say a word').click();
  await button(page, words).click();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
}

const reactAs = (guest, table, reaction) => guest.post(`/tables/${table.id}/reactions`, { reaction });

scenario('friends say a word before, in and after a game, by touch and by keyboard', async () => {
  const { guests, start, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben');
  const ada = await open(guests[0], { prepare, viewport: sizes.phone });
  const ben = await open(guests[1], { prepare });
  await button(ben, 'Say a word').waitFor();
  await say(ada, 'Good luck!');
  await Promise.all([sees(ada, 'Ada Good luck!'), sees(ben, 'Ada Good luck!')]);

  const game = await start();
  await move(ada, enabled(ada, 'Roll'));
  await button(ben, 'Say a word').press('Enter');
  await button(ben, 'Hello!').waitFor();
  assert.deepEqual(await faultsOf(ben, 'reactions'), []);
  for (const key of ['Tab', 'Enter']) await ben.keyboard.press(key);
  await sees(ada, 'Ben Hello!');
  await readDialog(ada, 'Game log', 'Ben said “Hello!”');
  await says(story(ada), 'You rolled');
  await move(ada, enabled(ada, /in Chance$/));
  await bubbles(ada).first().waitFor({ state: 'detached' });

  await guests[1].post(`/games/${game.id}/resignations`);
  await result(ben).waitFor();
  await say(ben, 'Good game!');
  await sees(ada, 'Ben Good game!');
  await readDialog(ada, 'Game log', 'Ben said “Good game!”');
});

for (const kind of ['yahtzee', 'blackjack', 'ninety_nine']) {
  scenario(`whoever comes back to ${kind} sees what was said meanwhile, once, clear of the board`, async () => {
    const { table, guests, start, open } = await parlor.gather({ kind }, 'Ada', 'Grandma', 'Grandpa', 'Bartholomew');
    await reactAs(guests[1], table, 'hello');
    await start();
    for (const [index, reaction] of ['wow', 'good_luck', 'thinking', 'back_soon'].entries())
      await reactAs(guests[index], table, reaction);

    const page = await open(guests[0], { prepare });
    await sees(page, 'Bartholomew Back soon!');
    await page.locator('.turn').waitFor();
    assert.deepEqual(await drawn(page), ['Grandma Good luck!', 'Grandpa Let me think…', 'Bartholomew Back soon!']);
    assert.deepEqual(await faultsOf(page, `talk-${kind}`), []);
    await page.locator('.turn b').click();
    await bubbles(page).first().waitFor({ state: 'detached' });

    await page.goto('/');
    await reactAs(guests[2], table, 'oops');
    await page.goBack();
    await sees(page, 'Grandpa Oops!');
    assert.deepEqual(await drawn(page), ['Grandpa Oops!']);
  });
}

scenario('a mute lasts on its device, and a block hides one person', async () => {
  const { table, guests, start, open } = await parlor.gather({ kind: 'yahtzee' }, 'Ada', 'Ben', 'Cat');
  const [ada, ben, cat] = guests;
  await start();
  const page = await open(ada, { prepare });
  const mute = async (on) => {
    await button(page, 'Say a word').click();
    await page.getByLabel('Mute reactions').setChecked(on);
    await page.keyboard.press('Escape');
  };
  await mute(true);
  await page.reload();
  await enabled(page, 'Roll').waitFor();
  await reactAs(ben, table, 'wow');
  await say(page, 'Hello!');
  await sees(page, 'Ada Hello!');
  assert.deepEqual(await drawn(page), ['Ada Hello!']);
  assert.doesNotMatch(await readDialog(page, 'Game log', 'You said “Hello!”'), /Wow/);

  await mute(false);
  await ada.call('PUT', `/players/me/blocks/${ben.player.id}`);
  await reactAs(ben, table, 'ouch');
  await reactAs(cat, table, 'oops');
  await sees(page, 'Cat Oops!');
  assert.ok(!(await drawn(page)).includes('Ben Ouch!'));
  assert.doesNotMatch(await readDialog(page, 'Game log', 'Cat said “Oops!”'), /Ouch/);
});
