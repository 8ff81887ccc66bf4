import { signal } from '@preact/signals';
import { savedSignal } from '../lib/signals';
import type { Player } from './types';

export interface Session {
  /** Its `username` is null for a guest, and absent until the server has been asked. */
  player: Player & { username?: string | null; may_reset_password?: boolean };
  token: string;
}

/** Who plays on this device. It is kept, so that a reload returns to the same seat. */
export const session = savedSignal<Session | null>('parlor.session', null);

/** Whose key stopped working here. They are asked to log in, and not quietly made a new guest. */
export const signedOut = savedSignal<Session['player'] | null>('parlor.signed-out', null);

/** The player is erasing themselves. Other requests may be refused before they hear that it worked. */
export const erasing = signal(false);

/** The tokens that this device has given up, until the server has ended them. */
export const abandoned = savedSignal<string[]>('parlor.abandoned', []);

/** Hands the device to a player, or to nobody. That needs no connection: the last player's token is ended later. */
export function changeSession(next: Session | null): void {
  const last = session.value;
  session.value = next && { player: next.player, token: next.token };
  signedOut.value = null;
  if (last) abandoned.value = [...abandoned.value, last.token];
}
