import { savedSignal } from '../lib/signals';
import type { Player } from './types';

export interface Session {
  player: Player;
  token: string;
}

/** Who plays on this device. It is kept, so that a reload returns to the same seat. */
export const session = savedSignal<Session | null>('parlor.session', null);
