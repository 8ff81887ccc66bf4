import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';

/** A proxy with the faults of real ones, which a test turns on and off. */
export class Proxy {
  /** Holds each answer until it is complete, which a stream never is. */
  buffers = false;
  /** Says whether a request's answer is lost, after the server has acted on it. */
  loses = () => false;
  /** May give a status and headers to answer a request with, in the server's place. */
  refuses = () => undefined;
  /** May give a text. The connection breaks just before that text would have been sent. */
  cutsBefore = () => undefined;
  requests = [];
  #open = new Set();

  static async before(server) {
    const proxy = new Proxy();
    proxy.listener = createServer((request, response) => proxy.#relay(server.url, request, response));
    await once(proxy.listener.listen(0, '127.0.0.1'), 'listening');
    proxy.url = `http://127.0.0.1:${proxy.listener.address().port}`;
    return proxy;
  }

  /** Lets nothing more through on the connections that are open, and tells neither end. */
  silence() {
    for (const exchange of this.#open) exchange.silent = true;
  }

  cut() {
    this.listener.closeAllConnections();
  }

  close() {
    this.listener.close();
    this.cut();
  }

  #relay(target, request, response) {
    const { method, url, headers } = request;
    const exchange = { method, url, headers, at: performance.now() };
    this.requests.push(exchange);
    const refusal = this.refuses(exchange);
    if (refusal) return response.writeHead(refusal.status, refusal.headers).end(refusal.body);

    const upstream = forward(target + url, { method, headers, agent: false }, (answer) => {
      if (this.loses(exchange)) return response.destroy();
      this.#pass(exchange, answer, response).catch(() => exchange.silent || response.destroy());
    });
    upstream.on('error', () => response.headersSent || exchange.silent || response.writeHead(502).end('Bad Gateway'));
    this.#open.add(exchange);
    response.on('close', () => {
      this.#open.delete(exchange);
      upstream.destroy();
    });
    request.pipe(upstream);
  }

  async #pass(exchange, answer, response) {
    const chunks = this.buffers ? await answer.toArray() : answer;
    response.writeHead(answer.statusCode, answer.headers);
    for await (const chunk of chunks) {
      if (exchange.silent) continue;
      const text = this.cutsBefore(exchange);
      const end = text ? chunk.indexOf(text) : -1;
      if (end >= 0) {
        return response.write(chunk.subarray(0, end), () => response.destroy());
      }
      response.write(chunk);
    }
    if (!exchange.silent) response.end();
  }
}
