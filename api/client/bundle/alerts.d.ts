import type { Parlor } from './parlor.js';
/** What is used of the browser's own types, which a program for Node does not have. */
interface BrowserSubscription {
    readonly options: {
        readonly applicationServerKey: ArrayBuffer | null;
    };
    toJSON(): {
        endpoint?: string;
        keys?: Record<string, string>;
    };
    unsubscribe(): Promise<boolean>;
}
/** The `pushManager` of a service worker's registration. */
export interface Pushes {
    getSubscription(): Promise<BrowserSubscription | null>;
    subscribe(options: {
        userVisibleOnly: true;
        applicationServerKey: string;
    }): Promise<BrowserSubscription>;
}
/** What a service worker gets from `event.data.json()`. Show its words as text. */
export interface Alert {
    type: string;
    table_id: string;
    title: string;
    body: string;
}
/**
 * Has this device alerted for the player, once they have allowed notifications. Call it again at each
 * visit: it mends a subscription that the browser has replaced, or that was made for another key.
 */
export declare function subscribeToAlerts({ api }: Parlor, pushes: Pushes): Promise<void>;
/** Ends this device's alerts. The browser comes first, so they stop even if the server cannot be reached. */
export declare function unsubscribeFromAlerts({ api, token }: Parlor, pushes: Pushes): Promise<void>;
export {};
