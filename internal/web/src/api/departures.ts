import { Parlor } from 'parlor-client';
import { inform } from '../ui/notices';
import { api, byId, isOutage, isRefusal } from './client';
import { abandoned, signedOut } from './session';

const retryMs = 3000;

/** A guest who has no other device thereby leaves every table, so that nobody waits for them. */
export async function endToken(token: string, stop: AbortSignal): Promise<void> {
  try {
    await new Parlor(location.origin, { token }).api.DELETE('/v1/tokens/current', {
      params: { query: { resign: true } },
    });
  } catch (error) {
    if (isOutage(error)) return void setTimeout(() => stop.aborted || void endToken(token, stop), retryMs);
  }
  abandoned.value = abandoned.value.filter((other) => other !== token);
}

/** There is no logging in to a player who was erased, and their name must not stay on the device. */
export async function forgetIfErased(id: string): Promise<void> {
  const outcome = await api.GET('/v1/players/{id}', byId(id)).catch((error: unknown) => error);
  if (!isRefusal(outcome, 'not_found') || signedOut.value?.id !== id) return;
  signedOut.value = null;
  inform('The player on this device no longer exists.');
}
