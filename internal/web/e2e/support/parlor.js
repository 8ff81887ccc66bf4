import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { Server } from './server.js';

/** The first three are what a browser leaves of a small phone's screen. */
export const sizes = {
  iphone: { width: 375, height: 553 },
  phone: { width: 360, height: 560 },
  landscape: { width: 740, height: 360 },
  desktop: { width: 1280, height: 760 },
};

/** The headless shell takes half the time of the whole browser, but shows no notifications and installs no sites. */
export function findChromium({ whole = false } = {}) {
  const folders = process.env.PATH.split(path.delimiter);
  const names = [...(whole ? [] : ['chromium-headless-shell']), 'chromium', 'chromium-browser', 'google-chrome'];
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
  if (!process.env.CHROMIUM && !found) throw new Error('Install Chromium, or set CHROMIUM to its path.');
  return process.env.CHROMIUM ?? found;
}

/** A server and a browser to visit it with. */
export class Parlor {
  /** All that any page has said on its console, thrown, or asked of another host. */
  complaints = [];

  async open() {
    // Unlike localhost, home.test is as insecure as any address in a home network.
    const args = ['--host-resolver-rules=MAP home.test 127.0.0.1', '--no-proxy-server'];
    this.browser = await chromium.launch({ executablePath: findChromium(), args });
    this.server = await Server.create();
  }

  async close() {
    await this.browser?.close();
    await this.server?.remove();
  }

  /** Opens an address in a browser context of its own, optionally as a known guest. Motion is off unless asked for. */
  async visit(address, { guest, prepare, url = this.server.url, ...options } = {}) {
    const session = guest && JSON.stringify({ player: guest.player, token: guest.token });
    const localStorage = session ? [{ name: 'parlor.session', value: session }] : [];
    const context = await this.browser.newContext({
      baseURL: url,
      viewport: sizes.desktop,
      reducedMotion: 'reduce',
      storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
      ...options,
    });
    context.setDefaultTimeout(120_000); // a server's first analysis builds the solver, which is slow on a busy machine
    context.on('console', (message) => this.complaints.push(message.text()));
    context.on('weberror', (error) => this.complaints.push(error.error().stack));
    context.on('request', (request) => new URL(request.url()).origin === url || this.complaints.push(request.url()));
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(address);
    return page;
  }

  /** Starts a seeded practice game with instant bots, so that it always runs the same way, and opens it as its host. */
  async seat(name, { seed = 'parlor', ...settings }, options) {
    const guest = await this.server.guest(name);
    const table = await guest.post('/tables', { practice: true, bot_delay_ms: 0, ...settings });
    const game = await guest.post(`/tables/${table.id}/games`, { seed });
    return { guest, game, page: await this.visit(`/tables/${table.id}`, { guest, ...options }) };
  }

  /** Seats new guests at a table, the first as its host. A name may come with how it joins, as in `['Ben', { team }]`. */
  async gather(settings, hostName, ...others) {
    const host = await this.server.guest(hostName);
    const table = await host.post('/tables', settings);
    const guests = [host];
    for (const [name, place] of others.map((other) => [other].flat())) {
      const guest = await this.server.guest(name);
      const [memberId] = (await guest.post(`/tables/${table.id}/members`, place)).your_member_ids;
      guests.push({ ...guest, member: `/tables/${table.id}/members/${memberId}` });
    }
    return {
      table,
      guests,
      start: (body) => host.post(`/tables/${table.id}/games`, body),
      open: (guest, options) => this.visit(`/tables/${table.id}`, { guest, ...options }),
    };
  }

  /** Forgets the complaints that a test has caused on purpose, such as Chromium's note of a refused request. */
  excuse(pattern) {
    this.complaints = this.complaints.filter((complaint) => !pattern.test(complaint));
  }
}
