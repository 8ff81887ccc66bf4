import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort } from './server.js';

/** Safari's engine, through the few WebDriver commands that the tests need. Playwright drives only its own build of it. */
export class WebKit {
  async open() {
    const port = await freePort();
    const options = { stdio: 'ignore', detached: true, env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' } };
    this.driver = spawn('xvfb-run', ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`], options);
    const missing = new Error('Install WebKitWebDriver and xvfb-run: on Debian, webkit2gtk-driver, xvfb and xauth.');
    await once(this.driver, 'spawn').catch(() => Promise.reject(missing));
    this.url = `http://127.0.0.1:${port}`;
    while (!(await fetch(`${this.url}/status`).catch(() => null))) {
      if (this.driver.exitCode !== null) throw missing;
      await pause(100);
    }
    const { sessionId } = await this.send('/session', {
      capabilities: { alwaysMatch: { timeouts: { implicit: 30_000 } } },
    });
    this.url += `/session/${sessionId}`;
  }

  async close() {
    if (!this.driver?.pid || this.driver.exitCode !== null) return;
    await fetch(this.url, { method: 'DELETE' });
    process.kill(-this.driver.pid);
  }

  async send(route, body) {
    const answer = await fetch(this.url + route, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${route} ${JSON.stringify(body)}: ${value.error} ${value.message}`);
    return value;
  }

  goto(url) {
    return this.send('/url', { url });
  }

  evaluate(script) {
    return this.send('/execute/sync', { script: `return (${script})()`, args: [] });
  }

  /** Waits for the first element that a selector matches. */
  async find(selector) {
    const [id] = Object.values(await this.send('/element', { using: 'css selector', value: selector }));
    return {
      click: () => this.send(`/element/${id}/click`, {}),
      type: (text) => this.send(`/element/${id}/value`, { text }),
      text: () => this.send(`/element/${id}/text`),
    };
  }

  async screenshot() {
    return Buffer.from(await this.send('/screenshot'), 'base64');
  }
}
