import type { Method } from './api.js';
import type { paths } from './schema.js';
/** How long the library waits, in milliseconds. */
export interface Timing {
    /** For a request to succeed, over all its attempts. Default 30,000. */
    patience: number;
    /** For the answer to a write, before it is sent again. Default 10,000. */
    answer: number;
    /** For any other answer, or a stream's heartbeat, which comes every 10 seconds. Default 35,000. */
    silence: number;
    /** For a frame that is due: a new stream's first, or that of your own move. Default 3,000. */
    frame: number;
    /** Between two reads of a league. Default 3,000. */
    poll: number;
}
export interface Options {
    /** A player's token, or a function that gives it for each request. */
    token?: string | (() => string | undefined);
    /** An app's key. Keep it on your server. */
    appKey?: string;
    /** With `appKey`: the external id of the player to act as. */
    player?: string;
    timing?: Partial<Timing>;
    /** Takes the place of the global `fetch`. */
    fetch?: (url: string, init: RequestInit) => Promise<Response>;
}
type Values = Record<string, string | number | boolean | undefined>;
/** A request to any route. `Api` has the type for each. */
export interface Call {
    params?: {
        path?: Values;
        query?: Values;
        header?: Values;
    };
    body?: Record<string, unknown>;
    parseAs?: 'json' | 'blob' | 'stream';
    signal?: AbortSignal;
    retry?: boolean;
}
/** Sends one caller's requests to one server, and repeats those that are safe to repeat. */
export declare class Link {
    readonly options: Options;
    readonly timing: Timing;
    /** Until this reading of `performance.now()`, streams are taken to be held back on the way. */
    pollUntil: number;
    private readonly url;
    constructor(url: string | URL, options: Options);
    send(method: Method, route: keyof paths, call?: Call): Promise<unknown>;
    private address;
    private credentials;
    private attempt;
}
export {};
