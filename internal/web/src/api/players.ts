import { signal } from '@preact/signals';
import { visible, whenever } from '../lib/presence';
import { api, ok, parlor } from './client';
import { beginSession, session, type Session } from './session';

/** What a visitor has typed as their name, on whichever page. */
export const typedName = signal('');

/** Makes a guest of a visitor. It never renames the player that the device has. */
export async function ensurePlayer(invite_code?: string): Promise<void> {
  if (session.value) return;
  beginSession(await ok(api.POST('/v1/players', { body: { name: typedName.value, invite_code } })));
  typedName.value = '';
}

/** Takes over the player as an answer gives them, unless the device has changed hands meanwhile. */
export function updatePlayer(player: Session['player']): void {
  if (session.value?.player.id === player.id) session.value = { ...session.value, player };
}

/** Reads the player whenever the tab comes into view, since another device may have renamed them or signed this one out. */
export function followPlayer(): void {
  whenever(
    () => visible.value && session.value?.token,
    () => void ok(api.GET('/v1/players/me')).then(updatePlayer, () => undefined),
  );
}

/** Whether the player is a guest with games, tables or leagues, which would go with this device's key. */
export async function hasSomethingToLose(): Promise<boolean> {
  if (!session.value || session.value.player.username) return false;
  const games = await ok(api.GET('/v1/players/{id}/games', { params: { path: { id: 'me' }, query: { limit: 1 } } }));
  if (games.items.length > 0 || (await ok(parlor.leagues())).length > 0) return true;
  return (await ok(api.GET('/v1/tables', { params: { query: { mine: true, limit: 1 } } }))).items.length > 0;
}
