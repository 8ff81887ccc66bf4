import { signal } from '@preact/signals';
import type { Schemas } from 'parlor-client';
import { whenever } from '../lib/presence';
import { api, lostAttempt } from './client';
import { session } from './session';

/** Who may become a player here. It is unknown until the server has said. */
export const signUps = signal<Schemas['SignUps']>();

/** Asks whenever the device has no player. With no answer, a refusal will have to tell them. */
export function followSignUps(): void {
  const guess = () => (signUps.value ??= 'open');
  lostAttempt.subscribe((lost) => lost && guess());
  whenever(
    () => !session.value,
    () => void api.GET('/v1/server').then((server) => (signUps.value = server.sign_ups), guess),
  );
}

/** Whether the device has a player, or could make one. */
export const mayPlay = (inviteCode?: string): boolean =>
  Boolean(session.value || signUps.value === 'open' || (signUps.value === 'invite' && inviteCode));
