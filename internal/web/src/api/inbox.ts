import { signal } from '@preact/signals';
import { visible, whenever } from '../lib/presence';
import { savedSignal } from '../lib/signals';
import { randomKey } from '../lib/text';
import { api, ok } from './client';
import { session } from './session';
import { follow } from './stream';
import type { InboxItem } from './types';

/** The turns and invitations that wait for this device's player. */
export const inbox = signal<InboxItem[]>([]);

/**
 * Keeps `inbox` live, in hidden tabs too, and with it the player's seeks. A browser allows a site six
 * connections, so only the tab that was last in view holds the stream, and it tells the others.
 */
export function followInbox(): void {
  const thisTab = randomKey();
  const holder = savedSignal<string | null>('parlor.inbox-tab', null);
  const tabs = new BroadcastChannel('parlor.inbox');
  tabs.onmessage = ({ data }: MessageEvent<InboxItem[]>) => (inbox.value = data);

  const claim = () => (holder.value = thisTab);
  visible.subscribe((inView) => inView && claim());
  addEventListener('pageshow', claim);
  addEventListener('focus', claim);
  addEventListener('pagehide', () => holder.value === thisTab && (holder.value = null));
  addEventListener('storage', () => holder.value ?? claim());

  const source = {
    open: (signal: AbortSignal) => ok(api.GET('/v1/players/me/stream', { parseAs: 'stream', signal })),
    receive(name: string | undefined, data: unknown) {
      if (name !== 'inbox') return;
      // A game for one keeps nobody waiting, and would hide the turns that do.
      inbox.value = (data as { items: InboxItem[] }).items.filter(({ others }) => others?.length !== 0);
      tabs.postMessage(inbox.value);
    },
  };
  whenever(
    () => session.value?.player.id,
    (stop) => stop.addEventListener('abort', () => (inbox.value = [])),
  );
  whenever(
    () => holder.value === thisTab && session.value?.token,
    (stop) => void follow(source, stop),
  );
}
