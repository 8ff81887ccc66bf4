import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const program = process.env.PARLOR_BIN ?? fileURLToPath(new URL('../../../../bin/parlor', import.meta.url));

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** The real program, on its own port and its own private Postgres. */
export class Server {
  static async create() {
    const server = new Server();
    server.address = `127.0.0.1:${await freePort()}`;
    server.url = `http://${server.address}`;
    server.folder = await mkdtemp(path.join(tmpdir(), 'parlor-web-'));
    // Under root, Postgres runs as another user, who must be able to pass through.
    await chmod(server.folder, 0o755);
    server.env = { ...process.env, DATABASE_URL: undefined, PARLOR_DATA_DIR: path.join(server.folder, 'data') };
    await server.start();
    return server;
  }

  /** Starts it again with other settings, as in `{ PARLOR_SIGN_UPS: 'invite' }`. */
  async restart(settings) {
    await this.stop();
    Object.assign(this.env, settings);
    await this.start();
  }

  async start() {
    const flags = ['--listen', this.address, '--rate-limit', '0', '--no-warm-up'];
    this.process = spawn(program, ['serve', ...flags], { env: this.env, stdio: ['ignore', 'ignore', 'pipe'] });
    let log = '';
    this.process.stderr.on('data', (text) => (log += text));
    await once(this.process, 'spawn');
    this.exit = once(this.process, 'exit');
    while (!(await fetch(`${this.url}/readyz`).catch(() => null))?.ok) {
      if (this.process.exitCode !== null || this.process.signalCode) throw new Error(`parlor serve failed:\n${log}`);
      await pause(50);
    }
  }

  async stop() {
    this.process.kill('SIGTERM');
    await this.exit;
  }

  async remove() {
    await this.stop();
    await rm(this.folder, { recursive: true });
  }

  command(...args) {
    return promisify(execFile)(program, args, { env: this.env });
  }

  admin(...args) {
    return this.command('admin', ...args);
  }

  /** Makes an app, and returns its key. */
  async appKey(name) {
    return JSON.parse((await this.admin('app', 'add', name, '--json')).stdout).key;
  }

  /** Backs the database up, and returns the means to go back to that moment, as a failover to a lagging standby does. */
  async checkpoint() {
    const file = path.join(this.folder, 'backup');
    await this.command('backup', file);
    return async () => {
      await this.stop();
      this.env.PARLOR_DATA_DIR += '-restored';
      await this.command('restore', file);
      await this.start();
    };
  }

  /** Calls the API directly, to arrange a scene or to learn what really happened. */
  async call(method, route, { token, body } = {}) {
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const answer = await fetch(`${this.url}/v1${route}`, { method, headers, body: JSON.stringify(body) });
    if (!answer.ok) throw new Error(`${method} ${route}: ${await answer.text()}`);
    return answer.status === 204 ? null : answer.json();
  }

  /** A new guest, with `post` and `call` to act as them. */
  async guest(name) {
    const { player, token } = await this.call('POST', '/players', { body: { name } });
    const call = (method, route, body) => this.call(method, route, { token, body });
    return { player, token, call, post: (route, body) => call('POST', route, body) };
  }

  /** The table that a page is on, as a spectator sees it. */
  tableOn(page) {
    return this.call('GET', new URL(page.url()).pathname);
  }

  async gameOn(page) {
    return this.call('GET', `/games/${(await this.tableOn(page)).game_id}`);
  }

  async eventsOn(page, type) {
    const { items } = await this.call('GET', `${new URL(page.url()).pathname}/events?limit=1000`);
    return items.filter((event) => event.type === type);
  }
}
