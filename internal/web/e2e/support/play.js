// What a player does, in terms of what is on screen.

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const enabled = (page, name) => page.getByRole('button', { name, exact: true, disabled: false });

/** The heading that gives a finished game's result. */
export const result = (page) => page.locator('.finale h2');

export const link = (page, name) => page.getByRole('link', { name });

export const news = (page) => page.getByRole('region', { name: 'News' });

/** The line under whose turn it is, which each event overwrites. */
export const story = (page) => page.locator('.turn small');

export const finale = (page) => page.locator('.finale');

/** Waits until a part of the page says something. */
export const says = (part, text) => part.filter({ hasText: text }).waitFor();

const texts = async (items) => (await items.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

export const standings = (part) => texts(part.getByRole('list', { name: 'Standings' }).getByRole('listitem'));

/** What a part of the page says that a game counts for, as a screen reader hears it. */
export const counts = (part) => texts(part.locator('.counts > span'));

/** The names in some parts of the page, each in the form that is drawn. */
export const namesShown = (parts) =>
  parts.locator('.forms:not(.forms *)').evaluateAll((names) =>
    names.map((name) => {
      const { top } = name.getBoundingClientRect();
      const forms = [...name.querySelectorAll(':not(.forms)')];
      const shown = forms.findLast((form) => form.getBoundingClientRect().top < top + 1);
      return shown.dataset.form ?? shown.textContent;
    }),
  );

/** What a dialog says, once it says `awaited`. */
export async function readDialog(page, opener, awaited) {
  await page.getByRole('button', { name: opener }).click();
  await says(page.getByRole('dialog'), awaited);
  const text = await page.getByRole('dialog').innerText();
  await page.keyboard.press('Escape');
  return text;
}

/** Hides a tab or shows it again. A headless browser has every tab in view. */
export const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);

export const titled = (page, title) => page.waitForFunction((text) => document.title === text, title);

export async function fillLogin(page, form, username, password) {
  const region = page.getByRole('region', { name: form });
  await region.getByLabel('Username').fill(username);
  await region.getByLabel('Password').fill(password);
  if (form !== 'Log in') await region.getByLabel('The same again').fill(password);
  await page.keyboard.press('Enter');
}

export const openBoxes = (page) => enabled(page, /^Score \d+ points? in/);

export const playableCards = (page) => enabled(page, /^Play the /);

/** Waits until `control` can be used or the game is over, and says whether it can. */
export async function offered(page, control) {
  await control.or(result(page)).first().waitFor();
  return !(await result(page).isVisible());
}

/** Clicks a move, and waits for the answer to it. A stream can offer a move before the last one's answer has come. */
export async function move(page, control) {
  await control.click({ trial: true });
  const [request] = await Promise.all([page.waitForRequest((sent) => sent.method() !== 'GET'), control.click()]);
  return (await request.response()).json();
}

export async function playYahtzee(page) {
  while (await offered(page, enabled(page, 'Roll'))) {
    await button(page, 'Roll').click();
    await move(page, openBoxes(page).last());
  }
}

export async function playNinetyNine(page) {
  while (await offered(page, playableCards(page))) await move(page, playableCards(page).first());
}

export async function standToTheEnd(page) {
  const undecided = page.getByRole('button', { name: 'Stand', exact: true, disabled: false, pressed: false });
  while (await offered(page, undecided)) await move(page, undecided);
}

export async function giveUp(page) {
  await button(page, 'Give up').click();
  await button(page.getByRole('dialog'), 'Give up').click();
}

export async function skipToTheEnd(page) {
  if (await offered(page, button(page, 'Skip to the end'))) await button(page, 'Skip to the end').click();
  await button(page, 'Rematch').waitFor();
}

/** The five dice, as a screen reader hears them. */
export const dice = (page) =>
  page
    .getByRole('button', { name: /^Die \d/ })
    .evaluateAll((all) =>
      all.map((die) => ({ value: Number(die.ariaLabel.at(-1)), frozen: die.ariaPressed === 'true' })),
    );
