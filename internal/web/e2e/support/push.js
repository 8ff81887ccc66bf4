import { execFile } from 'node:child_process';
import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import ece from 'http_ece';

/** A push service on loopback. It decrypts with http_ece, which shares no code with the server's library. */
export class PushService {
  #subscriptions = new Map();

  static async create() {
    const service = new PushService();
    service.folder = await mkdtemp(path.join(tmpdir(), 'parlor-push-'));
    const [key, cert] = ['key.pem', 'cert.pem'].map((name) => path.join(service.folder, name));
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=push -addext subjectAltName=IP:127.0.0.1'.split(' ');
    await promisify(execFile)('openssl', [...request, '-keyout', key, '-out', cert]);
    const tls = { key: await readFile(key), cert: await readFile(cert) };
    service.server = createServer(tls, (request, answer) => service.#receive(request, answer));
    await once(service.server.listen(0, '127.0.0.1'), 'listening');
    service.host = `127.0.0.1:${service.server.address().port}`;
    /** What lets a server send here. */
    service.env = { PARLOR_PUSH_HOSTS: service.host, SSL_CERT_FILE: cert };
    return service;
  }

  async remove() {
    this.server.close();
    this.server.closeAllConnections();
    await rm(this.folder, { recursive: true });
  }

  async #receive(request, answer) {
    const { privateKey, authSecret } = this.#subscriptions.get(request.url);
    const text = ece.decrypt(await buffer(request), { version: 'aes128gcm', privateKey, authSecret }).toString();
    answer.writeHead(201).end();
    this.server.emit('push', text);
  }

  /** Resolves to the next push about a table, decrypted. */
  next(table) {
    return new Promise((resolve) => this.server.on('push', (text) => text.includes(table.id) && resolve(text)));
  }

  #subscribe() {
    const [address, privateKey, authSecret] = [`/${randomUUID()}`, createECDH('prime256v1'), randomBytes(16)];
    const keys = { p256dh: privateKey.generateKeys('base64url'), auth: authSecret.toString('base64url') };
    this.#subscriptions.set(address, { privateKey, authSecret });
    return { endpoint: `https://${this.host}${address}`, expirationTime: null, keys };
  }

  /**
   * Has a browser context subscribe here, where Chromium would call Google. All else is the browser's own.
   * The subscription that it holds is `held` of what this returns, which a test may change.
   */
  async serve(context) {
    const browser = { held: null };
    await context.exposeFunction('pushService', (action, key) => {
      if (action === 'unsubscribe') browser.held = null;
      if (action === 'subscribe') browser.held ??= { key, json: this.#subscribe() };
      if (action === 'subscribe' && browser.held.key !== key) throw new Error('It is subscribed with another key.');
      return browser.held;
    });
    await context.addInitScript(() => {
      const wrap = (held) =>
        held && {
          options: { applicationServerKey: Uint8Array.fromBase64(held.key, { alphabet: 'base64url' }).buffer },
          toJSON: () => held.json,
          unsubscribe: () => window.pushService('unsubscribe').then(() => true),
        };
      Object.assign(window.PushManager?.prototype ?? {}, {
        getSubscription: () => window.pushService('get').then(wrap),
        subscribe: ({ applicationServerKey }) => window.pushService('subscribe', applicationServerKey).then(wrap),
      });
    });
    return browser;
  }
}

/** Hands a decrypted push to the site's service worker, as the browser's push client does, and waits until it has shown something. */
export async function deliver(page, data) {
  const devtools = await page.context().newCDPSession(page);
  const listed = new Promise((resolve) =>
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [one] }) => one && resolve(one)),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId, scopeURL } = await listed;
  const worker = page.context().serviceWorkers().at(-1);
  await worker.evaluate(() => {
    const { registration, ServiceWorkerRegistration } = self;
    self.shown = new Promise((resolve) => {
      registration.showNotification = (...args) =>
        ServiceWorkerRegistration.prototype.showNotification.apply(registration, args).then(resolve);
    });
  });
  await devtools.send('ServiceWorker.deliverPushMessage', { origin: new URL(scopeURL).origin, registrationId, data });
  await worker.evaluate(() => self.shown);
}
