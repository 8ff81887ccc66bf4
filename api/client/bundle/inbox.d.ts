import type { Once } from './follower.js';
import type { Frame } from './frames.js';
import type { Parlor } from './parlor.js';
import { Streamer } from './streamer.js';
import type { Inbox } from './types.js';
/** Follows all that waits for a player, at all their tables. It keeps their seeks alive. */
export declare class LiveInbox extends Streamer<{
    inbox: Inbox;
}> {
    private readonly parlor;
    private owed;
    /** Starts following without waiting, unlike `parlor.inbox()`. */
    constructor(parlor: Parlor);
    get items(): Inbox['items'];
    protected begin(): void;
    protected open(once: Once): Promise<ReadableStream<Uint8Array>>;
    protected receive({ name, data }: Frame): void;
    protected poll(wait: number, once: Once): Promise<void>;
    protected whole(): boolean;
}
