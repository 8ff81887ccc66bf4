import { subscribeToAlerts, unsubscribeFromAlerts } from 'parlor-client';
import { isRefusal, ok, parlor, Refusal } from '../api/client';
import { session } from '../api/session';
import { inform } from '../ui/notices';
import { alertsFor, alertsOn, offeredTo } from './state';

/** One change at a time, in all tabs, so that ending one player's subscription cannot end the next one's. */
const inTurn = (change: () => Promise<void>) => navigator.locks.request('parlor.alerts', change);

async function subscribe(): Promise<void> {
  await navigator.serviceWorker.register('/service-worker.js');
  await ok(subscribeToAlerts(parlor, (await navigator.serviceWorker.ready).pushManager));
}

async function unsubscribe(): Promise<void> {
  const worker = await navigator.serviceWorker.getRegistration();
  for (const shown of (await worker?.getNotifications()) ?? []) shown.close();
  if (worker) await ok(unsubscribeFromAlerts(parlor, worker.pushManager));
  alertsFor.value = null;
}

function explain(error: unknown): never {
  if (isRefusal(error, 'invalid_request'))
    throw new Error('This server does not know your browser’s push service. Whoever runs it can add that.');
  if (error instanceof Refusal) throw error;
  throw new Error('Your browser could not reach its push service, or has push messages turned off.', { cause: error });
}

export async function startAlerts(permission: NotificationPermission): Promise<void> {
  const player = session.value?.player.id ?? null;
  if (permission === 'denied') offeredTo.value = player;
  if (permission !== 'granted') throw new Error('Alerts stay off until you allow notifications for this site.');
  await inTurn(() => subscribe().catch(explain));
  alertsFor.value = offeredTo.value = player;
  inform('Alerts are on. You can turn them off under Account.');
}

export const stopAlerts = () => inTurn(unsubscribe);

/** Renews the subscription, or ends it if its player has left this device or taken the permission back. */
export const mendAlerts = () =>
  inTurn(async () => {
    if (!alertsFor.value) return; // they were turned off meanwhile
    if (alertsOn.value && Notification.permission === 'granted') return subscribe();
    offeredTo.value = null; // they wanted alerts, so they are offered them again when they come back
    return unsubscribe();
  });
