import { savedStore } from '../lib/store';
import type { Player } from './types';

export interface Session {
  player: Player;
  token: string;
}

/** Who plays on this device. It is kept, so that a reload returns to the same seat. */
export const session = savedStore<Session | null>('parlor.session', null);
