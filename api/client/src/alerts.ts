import type { Parlor } from './parlor.js';

const route = '/v1/players/me/push-subscription';

/** What is used of the browser's own types, which a program for Node does not have. */
interface BrowserSubscription {
  readonly options: { readonly applicationServerKey: ArrayBuffer | null };
  toJSON(): { endpoint?: string; keys?: Record<string, string> };
  unsubscribe(): Promise<boolean>;
}

/** The `pushManager` of a service worker's registration. */
export interface Pushes {
  getSubscription(): Promise<BrowserSubscription | null>;
  subscribe(options: { userVisibleOnly: true; applicationServerKey: string }): Promise<BrowserSubscription>;
}

/** What a service worker gets from `event.data.json()`. Show its words as text. */
export interface Alert {
  type: string;
  table_id: string;
  title: string;
  body: string;
}

const base64url = (bytes: ArrayBuffer | null): string =>
  btoa(String.fromCharCode(...new Uint8Array(bytes ?? [])))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

/**
 * Has this device alerted for the player, once they have allowed notifications. Call it again at each
 * visit: it mends a subscription that the browser has replaced, or that was made for another key.
 */
export async function subscribeToAlerts({ api }: Parlor, pushes: Pushes): Promise<void> {
  const { public_key: applicationServerKey } = await api.GET('/v1/push-key');
  const old = await pushes.getSubscription();
  if (old && base64url(old.options.applicationServerKey) !== applicationServerKey) await old.unsubscribe();
  const { endpoint = '', keys } = (await pushes.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  await api.PUT(route, { body: { endpoint, keys: { p256dh: keys?.p256dh ?? '', auth: keys?.auth ?? '' } } });
}

/** Ends this device's alerts. The browser comes first, so they stop even if the server cannot be reached. */
export async function unsubscribeFromAlerts({ api, token }: Parlor, pushes: Pushes): Promise<void> {
  await (await pushes.getSubscription())?.unsubscribe();
  if (token) await api.DELETE(route);
}
