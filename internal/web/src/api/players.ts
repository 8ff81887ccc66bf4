import { api, ok } from './client';
import { session } from './session';

/** Makes sure that this device has a player of that name, by creating a guest or renaming the one it has. */
export async function playAs(name: string): Promise<void> {
  const current = session.value;
  if (!current) {
    session.value = await ok(api.POST('/v1/players', { body: { name } }));
  } else if (name.trim() !== current.player.name) {
    session.value = { ...current, player: await ok(api.PATCH('/v1/players/me', { body: { name } })) };
  }
}
