// A server for one's own people: who may sign up, and signing in by a code.
import assert from 'node:assert/strict';
import { Parlor } from '../../../api/client/bundle/client.js';
import { faultsOf } from './support/inspect.js';
import { button, fillLogin, link, says } from './support/play.js';
import { parlor, scenario } from './support/suite.js';

const main = (page) => page.getByRole('main');

async function operator(...args) {
  const { stdout } = await parlor.server.admin('player', ...args, '--json', '--public-url', parlor.server.url);
  return JSON.parse(stdout);
}

async function fits(page, screen) {
  assert.deepEqual(await faultsOf(page, screen), []);
}

/** Starts the server in a mode, with a table of each visibility. */
async function furnish(mode) {
  await parlor.server.restart({ PARLOR_SIGN_UPS: mode });
  const host = new Parlor(parlor.server.url);
  await host.signInByCode((await operator('add', 'Ada')).code);
  const make = (visibility) => host.api.POST('/v1/tables', { body: { kind: 'yahtzee', name: mode, visibility } });
  return Promise.all(['public', 'unlisted', 'private'].map(make));
}

/** No page asks for a name, or has a button that needs one. Each says why. */
async function offersNothing(page, reason, addresses) {
  for (const address of addresses) {
    await page.goto(address);
    await says(main(page), reason);
    if (address === '/' || address === '/lobby')
      await link(page, /Watch$/)
        .first()
        .waitFor();
    assert.equal(await page.getByLabel('Your name').count(), 0, address);
    assert.equal(await page.getByRole('button', { name: /Play|seat|opponent|Set the|Save/ }).count(), 0, address);
    assert.equal(await link(page, /Set up a table|free$/).count(), 0, address);
  }
}

scenario('a guest adds a device, and the link does nothing until it is asked to', async () => {
  const guest = await parlor.server.guest('Ada');
  const laptop = await parlor.visit('/account', { guest });
  await button(laptop, 'Add a device').waitFor();
  await fits(laptop, 'account-with-devices');
  await button(laptop, 'Add a device').click();
  await laptop.getByRole('img', { name: 'QR code of the sign-in link' }).waitFor();
  await fits(laptop, 'add-a-device');
  const address = await laptop.locator('output').innerText();

  const asked = [];
  const prepare = (page) =>
    page.on('request', (request) => asked.push(JSON.stringify([request.url(), request.headers(), request.postData()])));
  const preview = await parlor.visit(address, { prepare });
  await button(preview, 'Sign in').waitFor();
  await fits(preview, 'sign-in');
  assert.ok(asked.length > 0 && !asked.join().includes(address.split('#')[1]));

  const phone = await parlor.visit(`${address}).`);
  await button(phone, 'Sign in').click();
  await says(main(phone), 'Playing as Ada');
  assert.equal(new URL(phone.url()).hash, '');

  await button(preview, 'Sign in').click();
  await says(preview.getByRole('alert'), 'has been used');
  await preview.getByLabel('Sign-in code or link').fill((await guest.post('/players/me/sign-in-codes')).code);
  await button(preview, 'Sign in').click();
  await says(main(preview), 'Playing as Ada');
  parlor.excuse(/status of 401/);
});

scenario('a code that has run out is taken down, and another is offered', async () => {
  const guest = await parlor.server.guest('Ada');
  const page = await parlor.visit('/account', { guest, prepare: (page) => page.clock.install() });
  await button(page, 'Add a device').click();
  const first = await page.locator('output').innerText();
  await page.clock.fastForward('11:00');
  await page.getByRole('button', { name: 'Make another' }).click();
  await page.locator('output', { hasNotText: first }).waitFor();
});

scenario('a link asks before it replaces the player of a device, and a spent one keeps them', async () => {
  const guest = await parlor.server.guest('Ben');
  await guest.post('/tables', { kind: 'yahtzee' });
  const grandma = await operator('add', 'Grandma');
  const page = await parlor.visit('/sign-in#AAAAA', { guest });
  const insist = async () => {
    await button(page, 'Use the code instead').click();
    await says(page.getByRole('dialog'), 'Leave Ben’s games behind?');
    await button(page, 'Sign in anyway').click();
  };
  await insist();
  await says(page.getByRole('alert'), 'That code is wrong');
  await says(main(page), 'already signed in as Ben');
  await fits(page, 'sign-in-refused');

  await page.goto(grandma.link);
  await says(main(page), 'works once');
  await insist();
  await says(main(page), 'Playing as Grandma');

  await page.getByLabel('Invite code or link').fill(grandma.link);
  await button(page, 'Join').click();
  await says(main(page), 'works once');
  await link(page, 'Stay signed in').click();
  await says(main(page), 'Playing as Grandma');
  parlor.excuse(/status of 401/);
});

scenario('a player who forgot their password types the operator’s code, and chooses another', async () => {
  const guest = await parlor.server.guest('Cat');
  await guest.call('PUT', '/players/me/login', { username: 'cat', password: 'long forgotten' });
  const { code } = await operator('link', 'cat');
  const page = await parlor.visit('/account');
  await link(page, 'Use a sign-in code').click();
  await page.getByLabel('Sign-in code or link').fill(` ${code.toLowerCase().replaceAll('-', ' ')}`);
  await button(page, 'Sign in').click();
  await says(main(page), 'Forgot your password?');
  await fits(page, 'new-password');
  await fillLogin(page, 'Change your login', 'cat', 'newly chosen');
  await page.getByLabel('Current password').waitFor();
  await parlor.server.call('POST', '/tokens', { body: { username: 'cat', password: 'newly chosen' } });
});

scenario('an invite server seats a newcomer by a member’s link, and offers nothing without one', async () => {
  const tables = await furnish('invite');
  const page = await parlor.visit('/');
  const addresses = ['/lobby', '/new/yahtzee', '/account', `/tables/${tables[0].id}`, '/'];
  await offersNothing(page, 'by invitation', addresses);
  await fits(page, 'by-invitation');
  await page.getByLabel('Invite code or link').fill(tables[0].invite_code.toLowerCase());
  await button(page, 'Join').click();
  await button(page, 'Take a seat').waitFor();

  for (const { invite_code, id } of tables) {
    const newcomer = await parlor.visit(`/join/${invite_code}`);
    await newcomer.getByLabel('Your name').fill('Ben');
    await button(newcomer, 'Take a seat').click();
    await newcomer.waitForURL(`/tables/${id}`);
    await newcomer.goto('/');
    await link(newcomer, 'Set up a table for Yahtzee').waitFor();
  }

  const program = new Parlor(parlor.server.url);
  await assert.rejects(program.signUp('Robo'), { code: 'sign_ups_closed' });
  assert.equal((await program.signUp('Robo', { invite_code: tables[2].invite_code })).name, 'Robo');
});

scenario('a closed server offers a newcomer no seat, even on an invitation', async () => {
  const [table] = await furnish('closed');
  const page = await parlor.visit('/');
  await offersNothing(page, 'takes no new players', ['/', '/lobby', `/tables/${table.id}`]);
  await fits(page, 'closed-table');
  await offersNothing(page, 'takes no new players', [`/join/${table.invite_code}`]);
  await fits(page, 'closed-invitation');
  await link(main(page), 'Log in').click();
  await button(page, 'Log in').waitFor();
  await fits(page, 'closed-account');
});
