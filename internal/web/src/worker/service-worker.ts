// Shows alerts, and opens their tables. It handles no fetch and keeps no cache, so no page is ever stale.
import type { Alert } from 'parlor-client';

declare const self: ServiceWorkerGlobalScope;

self.addEventListener('install', () => void self.skipWaiting());

self.addEventListener('push', (push) => {
  const { title, body, table_id } = push.data?.json() as Alert;
  // A table's alert replaces its last one, and sounds again.
  const options = { body, tag: table_id, renotify: true, icon: '/assets/icon-192.png', badge: '/assets/badge.png' };
  push.waitUntil(self.registration.showNotification(title, options));
});

async function openTable(id: string): Promise<void> {
  const path = `/tables/${id}`;
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  // A window that shows anything else is left alone: it may be in the middle of a game.
  const showing = windows.find(({ url }) => new URL(url).pathname === path);
  await (showing ? showing.focus() : self.clients.openWindow(path));
}

self.addEventListener('notificationclick', (click) => {
  click.notification.close();
  click.waitUntil(openTable(click.notification.tag));
});
