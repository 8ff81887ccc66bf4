// What a player does, in terms of what is on screen.

export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const enabled = (page, name) => page.getByRole('button', { name, exact: true, disabled: false });

/** The heading that gives a finished game's result. */
export const result = (page) => page.locator('.finale h2');

export const openBoxes = (page) => enabled(page, /^Score \d+ points? in/);

export const playableCards = (page) => enabled(page, /^Play the /);

/** Waits until `control` can be used or the game is over, and says whether it can. */
export async function offered(page, control) {
  await control.or(result(page)).first().waitFor();
  return !(await result(page).isVisible());
}

/** Clicks a move, and waits for the server's answer. */
export async function move(page, control) {
  const answer = page.waitForResponse((response) => response.request().method() !== 'GET');
  await control.click();
  return (await answer).json();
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
  await button(page, 'Skip to the end').click();
  await button(page, 'Rematch').waitFor();
}

/** The five dice, as a screen reader hears them. */
export const dice = (page) =>
  page
    .getByRole('button', { name: /^Die \d/ })
    .evaluateAll((all) =>
      all.map((die) => ({ value: Number(die.ariaLabel.at(-1)), frozen: die.ariaPressed === 'true' })),
    );
