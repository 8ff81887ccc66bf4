import { computed } from '@preact/signals';
import { session } from '../api/session';
import { visible, whenever } from '../lib/presence';
import { savedSignal } from '../lib/signals';

/** The id of the player for whom this browser has subscribed. */
export const alertsFor = savedSignal<string | null>('parlor.alerts', null);

/** The id of the player who has last answered the offer here, in either way. */
export const offeredTo = savedSignal<string | null>('parlor.alerts-offered', null);

export const alertsOn = computed(() => alertsFor.value === session.value?.player.id);

/** Why this browser can take no alerts, if it cannot. Safari has `standalone`, and on a phone gives pushes only to an installed site. */
export function obstacle(): 'insecure' | 'uninstalled' | 'unsupported' | 'denied' | undefined {
  if (!isSecureContext) return 'insecure';
  if (!('PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator))
    return 'standalone' in navigator && !navigator.standalone ? 'uninstalled' : 'unsupported';
  return Notification.permission === 'denied' ? 'denied' : undefined;
}

/** Safari asks for the permission only in the click itself, so that comes before anything is loaded. */
export async function turnOn(): Promise<void> {
  const permission = await Notification.requestPermission();
  await (await import('../extras')).startAlerts(permission);
}

/** Keeps the subscription true to whoever plays here. After a failure, it tries again when the tab next comes into view. */
export function followAlerts(): void {
  whenever(
    () => visible.value && (session.value?.token ?? 'nobody'),
    () => alertsFor.value && void import('../extras').then(({ mendAlerts }) => mendAlerts()).catch(() => {}),
  );
}
