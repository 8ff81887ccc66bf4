import assert from 'node:assert/strict';
import { after } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { faultsOf } from './support/inspect.js';
import { findChromium, sizes } from './support/parlor.js';
import { button, enabled, link, says } from './support/play.js';
import { deliver, PushService } from './support/push.js';

// The server that the suite starts must know the push service, and its browser must show notifications.
const service = await PushService.create();
Object.assign(process.env, service.env, { CHROMIUM: findChromium({ whole: true }) });
const { parlor, scenario } = await import('./support/suite.js');
after(() => service.remove());

const slow = { kind: 'yahtzee', name: 'Sunday', move_seconds: 86400, clock_per: 'turn' };

const offer = (page) => page.getByRole('region', { name: 'Alerts' });
const alertSwitch = (page) => page.getByRole('checkbox', { name: /^Alert this device/ });
const subscribing = (page, method = 'PUT') =>
  page.waitForResponse((answer) => answer.url().endsWith('/push-subscription') && answer.request().method() === method);

async function until(holds) {
  while (!(await holds())) await pause(50);
}

/** Opens a page whose user says yes to notifications, and gives what its browser holds of a subscription. */
async function visit(address, guest, options) {
  let browser;
  const prepare = async (page) => (browser = await service.serve(page.context()));
  const page = await parlor.visit(address, { guest, permissions: ['notifications'], prepare, ...options });
  return { page, browser };
}

const notifications = (page) =>
  page.evaluate(async () =>
    (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => `${title}: ${body}`),
  );

/** No tool can click a notification, and only a true click may open or raise a window. This tells which the worker tries. */
const click = (worker, table) =>
  worker.evaluate(async (tag) => {
    let tried, work;
    self.clients.openWindow = (path) => (tried = `open ${path}`);
    self.WindowClient.prototype.focus = function () {
      tried = `focus ${new URL(this.url).pathname}`;
    };
    const [notification] = await self.registration.getNotifications({ tag });
    const event = new self.NotificationEvent('notificationclick', { notification });
    self.dispatchEvent(Object.assign(event, { waitUntil: (promise) => (work = promise) }));
    await work;
    return tried;
  }, table.id);

// This sleeps through a push's own minute.
scenario('a turn and an invitation reach a closed page, and lead to their tables', async () => {
  const { table, guests, start } = await parlor.gather(slow, 'Ada', '<b>Ben</b>');
  const [ada, ben] = guests;
  const { page } = await visit(`/tables/${table.id}`, ada);
  await button(offer(page), 'Alert me').waitFor();
  assert.deepEqual(await faultsOf(page, 'alert-offer-room'), []);
  await button(offer(page), 'Alert me').click();
  await says(page.getByRole('alert'), 'Alerts are on.');
  await offer(page).waitFor({ state: 'detached' });
  const context = page.context();
  await page.close();

  const secret = await ben.post('/tables', { ...slow, name: 'Family', visibility: 'private' });
  const arriving = Promise.all([service.next(table), service.next(secret)]);
  await start();
  await ben.post(`/tables/${secret.id}/invitations`, { player_id: ada.player.id });
  const [turn, invitation] = await arriving;

  const elsewhere = await context.newPage();
  await elsewhere.goto('/healthz');
  for (const push of [turn, turn, invitation]) await deliver(elsewhere, push);
  const both = [
    'An invitation to Yahtzee: <b>Ben</b> invites you to “Family”.',
    'Your turn in Yahtzee: <b>Ben</b> is waiting at “Sunday”.',
  ];
  assert.deepEqual((await notifications(elsewhere)).sort(), both);

  const worker = context.serviceWorkers().at(-1);
  await elsewhere.goto(`/tables/${table.id}`);
  await enabled(elsewhere, 'Roll').waitFor();
  assert.equal(await click(worker, table), `focus /tables/${table.id}`);
  assert.equal(await click(worker, secret), `open /tables/${secret.id}`);
  await until(async () => (await notifications(elsewhere)).length === 0);

  await elsewhere.goto(`/tables/${secret.id}`);
  await says(elsewhere.getByRole('main'), '<b>Ben</b> invites you to Yahtzee.');
  assert.deepEqual(await faultsOf(elsewhere, 'invited'), []);
  await button(elsewhere, 'Take a seat').click();
  await button(elsewhere, 'Leave').waitFor();
  parlor.excuse(/status of 404/);
});

scenario('alerts are offered once, and only at a slow table where another person is or may come', async () => {
  const { table, guests } = await parlor.gather(slow, 'Ada', 'Ben');
  const [ada, ben] = guests;
  const quick = await ada.post('/tables', { kind: 'yahtzee', move_seconds: 600 });
  await ben.post(`/tables/${quick.id}/members`);
  const alone = await ada.post('/tables', { kind: 'yahtzee', bots: [{}] });
  await ada.post(`/tables/${alone.id}/games`);
  const empty = await ada.post('/tables', slow);
  const { page, browser } = await visit(`/tables/${empty.id}`, ada);
  await says(offer(page), 'when a player comes');
  assert.deepEqual(await faultsOf(page, 'alert-offer-alone'), []);
  const offered = async ({ id }) => {
    await page.goto(`/tables/${id}`);
    await button(page, 'Leave').or(page.locator('.turn')).waitFor();
    return offer(page).isVisible();
  };
  assert.deepEqual([await offered(quick), await offered(alone), await offered(table)], [false, false, true]);
  await button(page, 'No alerts').click();
  assert.equal(await offered(table), false);
  assert.equal(browser.held, null);
});

scenario('the offer leaves each board its room', async () => {
  for (const kind of ['yahtzee', 'blackjack', 'ninety_nine']) {
    const { table, guests, start } = await parlor.gather({ kind, move_seconds: 86400 }, 'Ada', 'Ben');
    await start();
    const { page } = await visit(`/tables/${table.id}`, guests[0]);
    await offer(page).waitFor();
    await page.locator('.turn').waitFor();
    assert.deepEqual(await faultsOf(page, `alert-offer-${kind}`), []);
  }
});

scenario('a subscription is mended at each visit, and ends when its player leaves the device', async () => {
  const [ada, ben] = await Promise.all(['Ada', 'Ben'].map((name) => parlor.server.guest(name)));
  const login = { username: 'ben', password: 'five dice and a teacup' };
  await ben.call('PUT', '/players/me/login', login);
  const { page, browser } = await visit('/account', ada);
  const turnOn = async () => {
    await until(async () => !(await alertSwitch(page).isChecked()));
    await Promise.all([subscribing(page), alertSwitch(page).click()]);
    await until(() => alertSwitch(page).isChecked());
  };
  await turnOn();
  assert.deepEqual(await faultsOf(page, 'alert-switch'), []);

  for (const held of [null, { ...browser.held, key: 'AAAA' }]) {
    browser.held = held; // the browser has dropped it, or the server has another key
    const [answer] = await Promise.all([subscribing(page), page.reload()]);
    assert.equal(answer.status(), 204);
    assert.equal(answer.request().postDataJSON().endpoint, browser.held.json.endpoint);
    assert.equal(browser.held.key, (await parlor.server.call('GET', '/push-key')).public_key);
  }
  await Promise.all([subscribing(page, 'DELETE'), alertSwitch(page).click()]);
  assert.equal(browser.held, null);

  // Ada's token stays good when Ben logs in over her, so only the browser can end her alerts.
  await turnOn();
  const form = page.locator('form', { has: button(page, 'Log in') });
  await form.getByLabel('Username').fill(login.username);
  await form.getByLabel('Password', { exact: true }).fill(login.password);
  await Promise.all([subscribing(page, 'DELETE'), button(form, 'Log in').click()]);
  assert.equal(browser.held, null);

  await link(page, 'Account').click();
  await turnOn();
  await deliver(page, JSON.stringify({ title: 'For Ben', body: '', table_id: 'any' }));
  assert.deepEqual(await notifications(page), ['For Ben: ']);
  await button(page, 'Log out').click();
  await until(async () => browser.held === null && (await notifications(page)).length === 0);
});

scenario('what is in the way of alerts is explained', async () => {
  const { guests } = await parlor.gather(slow, 'Ada', 'Ben');
  const [guest] = guests;
  const main = (page) => page.getByRole('main');
  const insecure = await visit('/account', guest, { url: parlor.server.url.replace('127.0.0.1', 'home.test') });
  await says(main(insecure.page), 'only over HTTPS');

  const { page: denied } = await visit('/account', guest, { permissions: [] });
  await denied.context().grantPermissions([]);
  await denied.reload();
  await says(main(denied), 'Notifications are blocked');

  const { page, browser } = await visit('/account', guest);
  const { public_key: key } = await parlor.server.call('GET', '/push-key');
  const keys = { p256dh: key, auth: 'A'.repeat(22) };
  browser.held = { key, json: { endpoint: 'https://push.example/a', keys } };
  await alertSwitch(page).click();
  await says(page.getByRole('alert'), 'does not know your browser’s push service');
  await until(async () => !(await alertSwitch(page).isChecked()));
  parlor.excuse(/status of 422/);
});

scenario('a guest on an iPhone is shown how to reach the installed site as the same player', async () => {
  const { guests, open } = await parlor.gather(slow, 'Ada', 'Ben');
  const asSafariOnAPhone = () => {
    delete window.PushManager;
    navigator.standalone = false;
  };
  const prepare = (page) => page.addInitScript(asSafariOnAPhone);
  const permissions = ['clipboard-read', 'clipboard-write'];
  const safari = await open(guests[0], { prepare, permissions, viewport: sizes.iphone });
  await link(offer(safari), 'See how').click();
  const advice = safari.getByText('Add to Home Screen');
  await until(() => advice.evaluate((words) => words.getBoundingClientRect().bottom <= innerHeight));
  await button(safari, 'Add a device').click();
  await button(safari, 'Copy link').click();
  await says(safari.getByRole('alert'), 'copied');

  const { page: installed } = await visit('/');
  await link(installed.getByRole('navigation'), 'Log in').click();
  await link(installed, 'Use a sign-in code').click();
  await installed.getByLabel('Sign-in code or link').fill(await safari.evaluate(() => navigator.clipboard.readText()));
  await button(installed, 'Sign in').click();
  await says(installed.getByRole('main'), 'Playing as Ada');
});

scenario('Chromium would install the site', async () => {
  // It installs nothing in a private window, which every other test's context is.
  const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1', '--no-proxy-server'];
  const profile = await chromium.launchPersistentContext('', { executablePath: findChromium(), args });
  try {
    const page = await profile.newPage();
    const devtools = await profile.newCDPSession(page);
    const errorsAt = async (address) => {
      await page.goto(parlor.server.url + address);
      return (await devtools.send('Page.getInstallabilityErrors')).installabilityErrors.map(({ errorId }) => errorId);
    };
    assert.deepEqual(await errorsAt('/'), []);
    assert.notDeepEqual(await errorsAt('/healthz'), []);
  } finally {
    await profile.close();
  }
});
