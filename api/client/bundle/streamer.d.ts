import { Follower, type Once } from './follower.js';
import { type Frame } from './frames.js';
/** Follows something by its stream, or where a proxy holds that back, by long polls. */
export declare abstract class Streamer<Topics> extends Follower<Topics> {
    /** Readies a new connection, which owes the whole state. */
    protected abstract begin(once: Once): Promise<void> | void;
    protected abstract open(once: Once): Promise<ReadableStream<Uint8Array>>;
    protected abstract receive(frame: Frame): void;
    /** Reads what is new, and waits so many seconds for it. */
    protected abstract poll(wait: number, once: Once): Promise<void>;
    /** Whether no state is owed. */
    protected abstract whole(): boolean;
    protected follow(once: Once): Promise<void>;
    private polls;
    /** Returns only if the stream is held back. EventSource could neither send a token nor say why it was refused. */
    private keepStreaming;
    private keepPolling;
}
