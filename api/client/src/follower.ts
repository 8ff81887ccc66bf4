import { Emitter } from './emitter.js';
import { ParlorError, unreachable } from './error.js';
import type { Link } from './link.js';
import { backoff, pause } from './waiting.js';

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
export abstract class Follower<Topics> extends Emitter<Topics & FollowerTopics> {
  private readonly closing = new AbortController();
  private attempt = new AbortController();
  private failures = 0;
  private lastRefusal?: ParlorError;
  private readonly waiters = new Set<() => void>();

  protected constructor(
    protected readonly link: Link,
    topics: (keyof Topics)[],
  ) {
    super([...topics, 'connection', 'error']);
    this.status.connection = 'connecting';
    queueMicrotask(() => void this.run()); // once a subclass has its fields
  }

  /** Stays up to date until `once` is aborted. It is called again whenever it returns or fails. */
  protected abstract follow(once: Once): Promise<void>;

  get connection(): Connection {
    return this.status.connection as Connection;
  }

  /** Resolves once the first state has come. It closes and rejects if the server refuses, or patience runs out. */
  async opened(): Promise<this> {
    const giveUp = setTimeout(() => this.fail(this.lastRefusal ?? unreachable()), this.link.timing.patience);
    await this.until(() => this.connection === 'live' || this.connection === 'polling');
    clearTimeout(giveUp);
    if (this.status.error) throw this.status.error;
    return this;
  }

  /** Stops following. It does not leave a table, and a move that is on its way still arrives. */
  close(): void {
    this.closing.abort();
    this.reconnect();
    this.report('connection', 'closed');
  }

  protected get closed(): boolean {
    return this.closing.signal.aborted;
  }

  /** Gives up the connection, and makes another. */
  protected readonly reconnect = (): void => this.attempt.abort();

  /** Resolves once what has come passes a test, or nothing more will come. */
  protected until(test: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const waiter = () => {
        if (!this.closed && !test()) return;
        this.waiters.delete(waiter);
        resolve();
      };
      this.waiters.add(waiter);
      waiter();
    });
  }

  protected wake(): void {
    for (const waiter of this.waiters) waiter();
  }

  /** Follows each frame or poll that leaves no state owed. */
  protected caughtUp(connection: Connection): void {
    this.failures = 0;
    if (!this.closed) this.report('connection', connection);
  }

  private get status(): Partial<FollowerTopics> {
    return this.current;
  }

  private report<T extends keyof FollowerTopics>(topic: T, state: FollowerTopics[T]): void {
    this.set(topic, state as (Topics & FollowerTopics)[T]);
    this.wake();
  }

  private async run(): Promise<void> {
    globalThis.addEventListener?.('offline', this.reconnect, { signal: this.closing.signal });
    while (!this.closed) {
      const once = { signal: (this.attempt = new AbortController()).signal, retry: false } as const;
      try {
        await this.follow(once);
      } catch (error) {
        this.reconnect();
        if (!this.closed) await this.recover(error);
      }
    }
  }

  private async recover(error: unknown): Promise<void> {
    const refusal = error instanceof ParlorError ? error : undefined;
    if (refusal && refusal.code !== 'unreachable' && [400, 401, 403, 404].includes(refusal.status))
      return this.fail(refusal);
    this.lastRefusal = refusal;
    this.report('connection', 'reconnecting');
    await pause((refusal?.retryAfter ?? 0) * 1000, this.closing.signal);
    this.attempt = new AbortController();
    if (!this.closed) await pause(backoff(this.failures++), this.attempt.signal);
  }

  private fail(error: ParlorError): void {
    this.report('error', error);
    this.close();
  }
}
