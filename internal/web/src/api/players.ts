import { signal } from '@preact/signals';
import { visible, whenever } from '../lib/presence';
import { api, ok } from './client';
import { abandoned, changeSession, session, signedOut, type Session } from './session';

/** What a visitor has typed as their name, on whichever page. */
export const typedName = signal('');

/** Makes a guest of a visitor. It never renames the player that the device has. */
export async function ensurePlayer(invite_code?: string): Promise<void> {
  if (session.value) return;
  changeSession(await ok(api.POST('/v1/players', { body: { name: typedName.value, invite_code } })));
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

/** Clears up after the players who have left this device. After a failure to load, the next visit does it. */
export function followDepartures(): void {
  const follow = (subject: () => string | undefined, chore: 'endToken' | 'forgetIfErased') =>
    whenever(
      () => visible.value && subject(),
      (stop) => {
        const who = subject() ?? '';
        import('../account-extras').then((chores) => chores[chore](who, stop)).catch(() => {});
      },
    );
  follow(() => abandoned.value[0], 'endToken');
  follow(() => signedOut.value?.id, 'forgetIfErased');
}

/** Whether the player is a guest with games, tables or leagues, which would go with this device's key. */
export async function hasSomethingToLose(): Promise<boolean> {
  if (!session.value || session.value.player.username) return false;
  const call = { params: { path: { id: 'me' }, query: { limit: 1 } }, retry: false }; // nobody should wait out an outage for this
  const some = ({ items }: { items: unknown[] }) => items.length > 0;
  return (
    some(await api.GET('/v1/players/{id}/games', call)) ||
    some(await api.GET('/v1/leagues', { retry: false })) ||
    some(await api.GET('/v1/tables', { params: { query: { mine: true, limit: 1 } }, retry: false }))
  );
}
