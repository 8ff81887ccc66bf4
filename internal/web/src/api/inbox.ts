import { signal } from '@preact/signals';
import { LiveInbox } from 'parlor-client';
import { visible, whenever } from '../lib/presence';
import { savedSignal } from '../lib/signals';
import { parlor } from './client';
import { session } from './session';
import type { InboxItem } from './types';

/** All that waits for this device's player. */
export const inbox = signal<InboxItem[]>([]);

/**
 * Keeps `inbox` live, in hidden tabs too, and with it the player's seeks. A browser allows a site six
 * connections, so only the tab that was last in view holds the stream, and it tells the others.
 */
export function followInbox(): void {
  const thisTab = String(Math.random());
  const holder = savedSignal<string | null>('parlor.inbox-tab', null);
  const tabs = new BroadcastChannel('parlor.inbox');
  tabs.onmessage = ({ data }: MessageEvent<InboxItem[]>) => (inbox.value = data);

  const claim = () => (holder.value = thisTab);
  visible.subscribe((inView) => inView && claim());
  addEventListener('pageshow', claim);
  addEventListener('focus', claim);
  addEventListener('pagehide', () => holder.value === thisTab && (holder.value = null));
  addEventListener('storage', () => holder.value ?? claim());

  const follow = (stop: AbortSignal) => {
    const live = new LiveInbox(parlor);
    stop.addEventListener('abort', () => live.close());
    live.on('inbox', ({ items }) => {
      // A game for one keeps nobody waiting, and would hide the turns that do.
      inbox.value = items.filter(({ others }) => others?.length !== 0);
      tabs.postMessage(inbox.value);
    });
  };
  whenever(
    () => session.value?.player.id,
    (stop) => stop.addEventListener('abort', () => (inbox.value = [])),
  );
  whenever(() => holder.value === thisTab && session.value?.token, follow);
}
