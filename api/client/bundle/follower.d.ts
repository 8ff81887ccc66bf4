import { Emitter } from './emitter.js';
import { ParlorError } from './error.js';
import type { Link } from './link.js';
/** What is shown is up to date while this is `live` or `polling`. */
export type Connection = 'connecting' | 'live' | 'polling' | 'reconnecting' | 'closed';
export interface FollowerTopics {
    connection: Connection;
    /** The refusal that ended the following for good, such as a ban or being removed from a private table. */
    error: ParlorError;
}
/** What a follower's own requests add. It repeats them itself, since it must know of every break. */
export interface Once {
    signal: AbortSignal;
    retry: false;
}
/** Stays up to date with something on the server, through breaks in the connection. */
export declare abstract class Follower<Topics> extends Emitter<Topics & FollowerTopics> {
    protected readonly link: Link;
    private readonly closing;
    private attempt;
    private failures;
    private lastRefusal?;
    private readonly waiters;
    protected constructor(link: Link, topics: (keyof Topics)[]);
    /** Stays up to date until `once` is aborted. It is called again whenever it returns or fails. */
    protected abstract follow(once: Once): Promise<void>;
    get connection(): Connection;
    /** Resolves once the first state has come. It closes and rejects if the server refuses, or patience runs out. */
    opened(): Promise<this>;
    /** Stops following. It does not leave a table, and a move that is on its way still arrives. */
    close(): void;
    protected get closed(): boolean;
    /** Gives up the connection, and makes another. */
    protected readonly reconnect: () => void;
    /** Resolves once what has come passes a test, or nothing more will come. */
    protected until(test: () => boolean): Promise<void>;
    protected wake(): void;
    /** Follows each frame or poll that leaves no state owed. */
    protected caughtUp(connection: Connection): void;
    private get status();
    private report;
    private run;
    private recover;
    private fail;
}
