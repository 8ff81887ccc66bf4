import { signal } from '@preact/signals';
import { Parlor, ParlorError } from 'parlor-client';
import { duration, label } from '../lib/text';
import { setClockBy } from './clock';
import { erasing, session, signedOut } from './session';

/** Words for a player, where the server's own speak to a programmer of prompts, seat numbers and headers. */
function reworded({ code, retryAfter }: ParlorError): string | undefined {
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
      return 'This device has been signed out.';
    case 'rate_limited':
      // A longer wait is for a quota, which the server's words explain.
      return retryAfter < 3600 ? `That was too many tries. Try again in ${duration(retryAfter || 1)}.` : undefined;
    default:
      return undefined;
  }
}

/** A request that failed. Its message is fit to show once it has been through `ok`. */
export { ParlorError as Refusal };

export const isRefusal = (error: unknown, code: string): boolean => error instanceof ParlorError && error.code === code;

/** Whether a failure says nothing of what was asked, so that the same request may well work later. */
export const isOutage = (error: unknown): boolean =>
  error instanceof ParlorError && (error.status === 0 || error.status === 429 || error.status >= 500);

/** The latest attempt that an outage has cost. The library goes on trying for half a minute before it says so. */
export const lostAttempt = signal<Error>();

/** How many attempts in a row have been lost. One alone is no outage, and says nothing of other requests. */
let losses = 0;

function noteLoss(): void {
  if (++losses < 2) return;
  lostAttempt.value = new ParlorError('unreachable', 'The server cannot be reached. Check your connection.');
}

/** Learns from each answer what the time is, and whether this device is still signed in. */
async function observe(url: string, init: RequestInit): Promise<Response> {
  const answer = await fetch(url, init).catch((error: unknown) => {
    if (!init.signal?.aborted) noteLoss();
    throw error;
  });
  if (answer.status === 502 || answer.status === 504)
    noteLoss(); // a proxy's word for it
  else losses = 0;
  setClockBy(answer);
  const own = session.value;
  const refused = answer.status === 401 && new Headers(init.headers).get('Authorization') === `Bearer ${own?.token}`;
  if (own && refused && !erasing.value) {
    signedOut.value = own.player;
    session.value = null;
  }
  return answer;
}

export const parlor = new Parlor(location.origin, { token: () => session.peek()?.token, fetch: observe });

export const { api } = parlor;

/** The body of a successful answer. Any other answer throws a Refusal, in a player's words. */
export async function ok<T>(call: Promise<T>): Promise<T> {
  try {
    return await call;
  } catch (error) {
    if (!(error instanceof ParlorError)) throw error;
    const fields = error.errors.map(({ field, message }) => `${label(field.replace(/^options\./, ''))}: ${message}.`);
    error.message = reworded(error) ?? (fields.join(' ') || error.message);
    throw error;
  }
}

/** The parameters of a route whose only one is `id`. */
export const byId = (id: string) => ({ params: { path: { id } } });
