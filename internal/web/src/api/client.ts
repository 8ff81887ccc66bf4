import createClient from 'openapi-fetch';
import { pause } from '../lib/motion';
import { duration, label, randomKey } from '../lib/text';
import type { paths } from './schema';
import { setClockBy } from './clock';
import { departing, session, signedOut } from './session';
import type { Problem } from './types';

const tokensRoute = '/v1/tokens';

/** Words for a player, where the server's own speak to a programmer of prompts, seat numbers and headers. */
function reworded(code: string | undefined, answer: Response): string | undefined {
  switch (code) {
    case 'stale_prompt':
    case 'not_your_turn':
      return 'The game had already moved on, so that move did not count.';
    case 'too_many_changes':
      return 'You have changed your mind too often on this move.';
    case 'too_early':
      return 'It is a little too early for that.';
    case 'unavailable':
      return 'The server is busy. Try again in a moment.';
    case 'unauthenticated':
      return answer.url.endsWith(tokensRoute) ? undefined : 'This device has been signed out.';
    case 'rate_limited': {
      // A longer wait is for a quota, which the server's words explain.
      const seconds = Number(answer.headers.get('Retry-After')) || 1;
      return seconds < 3600 ? `That was too many tries. Try again in ${duration(seconds)}.` : undefined;
    }
    default:
      return undefined;
  }
}

/** An error answer, with a message that is fit to show. */
export class Refusal extends Error {
  readonly status: number;
  readonly code?: string;

  constructor(answer: Response, problem: Partial<Problem> | undefined) {
    const fields = problem?.errors
      ?.map(({ field, message }) => `${label(field.replace(/^options\./, ''))}: ${message}.`)
      .join(' ');
    const words = reworded(problem?.code, answer) ?? (fields || problem?.detail);
    super(words || `The server could not answer (status ${answer.status}). Try again.`);
    this.status = answer.status;
    this.code = problem?.code;
  }
}

export const isRefusal = (error: unknown, code: string): boolean => error instanceof Refusal && error.code === code;

/** The waits between attempts at one write: long enough in all to outlast a restart of the server. */
const retryDelays = [250, 500, 1000, 2000, 2000, 4000, 4000, 8000];

/** A request that hangs is given up after this many milliseconds, so that it can be tried again. */
export const longestAnswer = 10_000;

const unavailable = (answer: Response) => [502, 503, 504].includes(answer.status);

/** Sends a write at a table with a retry key, which makes it safe to repeat until it is answered. */
async function sendWithRetries(request: Request): Promise<Response> {
  request.headers.set('Idempotency-Key', randomKey());
  const attempt = () => fetch(request.clone(), { signal: AbortSignal.timeout(longestAnswer) });
  for (const delay of retryDelays) {
    const answer = await attempt().catch(() => null);
    if (answer && !unavailable(answer)) return answer;
    await pause(delay);
  }
  return attempt();
}

async function send(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  // A login's 401 is about the password, and must not be taken for the end of this session.
  const token = pathname === tokensRoute ? undefined : session.value?.token;
  if (token) request.headers.set('Authorization', `Bearer ${token}`);
  const repeatable = request.method !== 'GET' && /^\/v1\/(tables|games|seeks)/.test(pathname);
  const answer = await (repeatable ? sendWithRetries(request) : fetch(request)).catch((cause: unknown) => {
    throw new Error('The server cannot be reached. Check your connection and try again.', { cause });
  });
  setClockBy(answer);
  if (answer.status === 401 && token && token === session.value?.token && !departing.value) {
    signedOut.value = session.value.player;
    session.value = null;
  }
  return answer;
}

export const api = createClient<paths>({ baseUrl: location.origin, fetch: send });

/** The body of a successful answer. Any other answer throws a Refusal. */
export async function ok<T>(call: Promise<{ data?: T; error?: Problem; response: Response }>): Promise<T> {
  const { data, error, response } = await call;
  if (!response.ok) throw new Refusal(response, error);
  return data as T;
}

/** The parameters of a route whose only one is `id`. */
export const byId = (id: string) => ({ params: { path: { id } } });
