import createClient from 'openapi-fetch';
import { pause } from '../lib/motion';
import { label, randomKey } from '../lib/text';
import type { paths } from './schema';
import { session } from './session';
import type { Problem } from './types';

/** An error answer, with a message that is fit to show. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    problem: Partial<Problem> | undefined,
  ) {
    const fields = problem?.errors?.map(({ field, message }) => `${label(field)}: ${message}`).join(' ');
    super(fields || problem?.detail || `The server could not answer (status ${status}). Try again.`);
  }
}

/** The waits between attempts at one write: long enough in all to outlast a restart of the server. */
const retryDelays = [250, 500, 1000, 2000, 2000, 4000, 4000, 8000];

const unavailable = (answer: Response) => [502, 503, 504].includes(answer.status);

/** Sends a write at a table with a retry key, which makes it safe to repeat until it is answered. */
async function sendWithRetries(request: Request): Promise<Response> {
  request.headers.set('Idempotency-Key', randomKey());
  for (const delay of retryDelays) {
    const answer = await fetch(request.clone()).catch(() => null);
    if (answer && !unavailable(answer)) return answer;
    await pause(delay);
  }
  return fetch(request);
}

async function send(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  // A login's 401 is about the password, and must not be taken for the end of this session.
  const token = pathname === '/v1/tokens' ? undefined : session.value?.token;
  if (token) request.headers.set('Authorization', `Bearer ${token}`);
  const repeatable = request.method !== 'GET' && /^\/v1\/(tables|games)/.test(pathname);
  const answer = await (repeatable ? sendWithRetries(request) : fetch(request)).catch((cause: unknown) => {
    throw new Error('The server cannot be reached. Check your connection and try again.', { cause });
  });
  if (answer.status === 401 && token && token === session.value?.token) session.set(null);
  return answer;
}

export const api = createClient<paths>({ baseUrl: location.origin, fetch: send });

/** The body of a successful answer. Any other answer throws a Refusal. */
export async function ok<T>(call: Promise<{ data?: T; error?: Problem; response: Response }>): Promise<T> {
  const { data, error, response } = await call;
  if (!response.ok) throw new Refusal(response.status, error);
  return data as T;
}

/** The parameters of a route whose only one is `id`. */
export const byId = (id: string) => ({ params: { path: { id } } });
