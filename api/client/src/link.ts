import type { Method, Operation, Route } from './api.js';
import { ParlorError, refusalIn, unreachable } from './error.js';
import type { paths } from './schema.js';
import { backoff, pause } from './waiting.js';

/** How long the library waits, in milliseconds. */
export interface Timing {
  /** For a request to succeed, over all its attempts. Default 30,000. */
  patience: number;
  /** For the answer to a write, before it is sent again. Default 10,000. */
  answer: number;
  /** For any other answer, or a stream's heartbeat, which comes every 10 seconds. Default 35,000. */
  silence: number;
  /** For a frame that is due: a new stream's first, or that of your own move. Default 3,000. */
  frame: number;
  /** Between two reads of a league. Default 3,000. */
  poll: number;
}

export interface Options {
  /** A player's token, or a function that gives it for each request. */
  token?: string | (() => string | undefined);
  /** An app's key. Keep it on your server. */
  appKey?: string;
  /** With `appKey`: the external id of the player to act as. */
  player?: string;
  timing?: Partial<Timing>;
  /** Takes the place of the global `fetch`. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
}

type Values = Record<string, string | number | boolean | undefined>;

/** A request to any route. `Api` has the type for each. */
export interface Call {
  params?: { path?: Values; query?: Values; header?: Values };
  body?: Record<string, unknown>;
  parseAs?: 'json' | 'blob' | 'stream';
  signal?: AbortSignal;
  retry?: boolean;
}

type KeylessWrite<M extends Method = Exclude<Method, 'GET'>> = M extends Method
  ? {
      [R in Route<M>]: Operation<M, R> extends { parameters: { header?: infer Headers } }
        ? 'Idempotency-Key' extends keyof Headers
          ? [Headers] extends [undefined]
            ? `${M} ${R}`
            : never
          : `${M} ${R}`
        : never;
    }[Route<M>]
  : never;

/** The writes that take no retry key. The compiler holds this list to the OpenAPI document. */
const keyless: Record<KeylessWrite, true> = {
  'POST /v1/advice/yahtzee': true,
  'POST /v1/players': true,
  'PATCH /v1/players/me': true,
  'DELETE /v1/players/me': true,
  'PUT /v1/players/me/login': true,
  'POST /v1/tokens': true,
  'DELETE /v1/tokens/current': true,
};

// crypto.randomUUID is missing from pages on plain HTTP.
const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/** Whether a request may lead to a game. It then brings a seed, so that the server cannot have chosen the deal. */
function wantsSeed(operation: string, body: Call['body'] = {}): boolean {
  if (operation === 'POST /v1/tables/{id}/members') return !body.bot && !body.local_name;
  if (operation === 'POST /v1/tables/{id}/games') return body.seed === undefined;
  return operation === 'POST /v1/seeks' || body.ready === true;
}

const given = (values: Values = {}) =>
  Object.entries(values).flatMap(([name, value]): [string, string][] =>
    value === undefined ? [] : [[name, String(value)]],
  );

/** Sends one caller's requests to one server, and repeats those that are safe to repeat. */
export class Link {
  readonly timing: Timing;
  /** Until this reading of `performance.now()`, streams are taken to be held back on the way. */
  pollUntil = 0;
  private readonly url: string;

  constructor(
    url: string | URL,
    readonly options: Options,
  ) {
    this.url = String(url).replace(/\/+$/, '');
    if (!/^https?:\/\/./i.test(this.url))
      throw new TypeError(`Parlor needs an http or https address, not "${this.url}".`);
    if (options.player !== undefined && !options.appKey) throw new TypeError('The option player needs appKey.');
    // A header would lose the spaces, and name someone else.
    if (/^\s|\s$/.test(options.player ?? ''))
      throw new TypeError('The option player cannot start or end with a space.');
    this.timing = { patience: 30_000, answer: 10_000, silence: 35_000, frame: 3000, poll: 3000, ...options.timing };
  }

  async send(method: Method, route: keyof paths, call: Call = {}): Promise<unknown> {
    const { params, signal, retry = true } = call;
    const operation = `${method} ${route}`;
    const keyed = method !== 'GET' && !(operation in keyless);
    const headers = new Headers([...this.credentials(operation), ...given(params?.header)]);
    let { body } = call;
    // Whoever brings their own key must be able to send the same body again, and so gets no seed.
    if (keyed && !headers.has('Idempotency-Key')) {
      headers.set('Idempotency-Key', randomKey());
      if (wantsSeed(operation, body)) body = { client_seed: randomKey(), ...body };
    }
    if (body) headers.set('Content-Type', 'application/json');
    const url = this.address(route, params);
    const init = { method, headers, body: JSON.stringify(body) };

    const { patience, answer, silence } = this.timing;
    const deadline = performance.now() + patience;
    for (let failures = 0; ; failures++) {
      signal?.throwIfAborted();
      try {
        return await this.attempt(url, init, call, keyed ? answer : silence);
      } catch (error) {
        signal?.throwIfAborted();
        const { status, retryAfter } = error as ParlorError;
        const lost = status === 0 || status > 500;
        const repeatable = status === 429 || (lost && (keyed || method === 'GET'));
        const wait = retryAfter * 1000 + backoff(failures);
        // Patience that one silent attempt has used up still allows a second.
        const tooLate = performance.now() + wait > deadline && (failures > 0 || wait > patience);
        if (!retry || !repeatable || tooLate) throw error;
        await pause(wait, signal);
      }
    }
  }

  private address(route: string, { path, query }: Call['params'] = {}): string {
    const filled = route.replace(/{(\w+)}/g, (_, name: string) => {
      if (!path?.[name]) throw new TypeError(`${route} needs a value for ${name}.`);
      return encodeURIComponent(path[name]);
    });
    const search = String(new URLSearchParams(given(query)));
    return this.url + filled + (search && `?${search}`);
  }

  private credentials(operation: string): [string, string][] {
    // A token that has ended would fail the very requests that replace it.
    if (operation === 'POST /v1/players' || operation === 'POST /v1/tokens') return [];
    const { token, appKey, player } = this.options;
    const secret = (typeof token === 'function' ? token() : token) ?? appKey;
    const acting = player && secret === appKey && !operation.includes(' /v1/app/');
    return given({
      Authorization: secret ? `Bearer ${secret}` : undefined,
      // A header is made of bytes, and an external id may be in any script.
      'Parlor-Player': acting ? String.fromCharCode(...new TextEncoder().encode(player)) : undefined,
    });
  }

  private async attempt(url: string, init: RequestInit, { parseAs, signal }: Call, limit: number): Promise<unknown> {
    const ending = new AbortController();
    const end = () => ending.abort();
    const timer = setTimeout(end, limit);
    signal?.addEventListener('abort', end);
    try {
      const answer = await (this.options.fetch ?? fetch)(url, { ...init, signal: ending.signal });
      if (!answer.ok) throw await refusalIn(answer);
      if (parseAs === 'stream') return answer.body;
      if (parseAs !== 'blob') return answer.status === 204 ? undefined : await answer.json();
      clearTimeout(timer); // a download takes as long as it takes
      return await answer.blob();
    } catch (cause) {
      throw cause instanceof ParlorError ? cause : unreachable(cause);
    } finally {
      clearTimeout(timer);
      if (parseAs !== 'stream') signal?.removeEventListener('abort', end);
    }
  }
}
