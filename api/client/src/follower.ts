import { Emitter } from './emitter.js';
import { ParlorError, unreachable } from './error.js';
import { framesOf, type Frame } from './frames.js';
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

/** How long polls stand in for a stream that was held back, before another is tried. */
const pollingSpell = 300_000;

/** Stays up to date with something on the server: by its stream, or where a proxy holds that back, by long polls. */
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

  /** Readies a new connection, which owes the whole state. */
  protected abstract begin(once: Once): Promise<void> | void;
  protected abstract open(once: Once): Promise<ReadableStream<Uint8Array>>;
  protected abstract receive(frame: Frame): void;
  /** Reads what is new, and waits so many seconds for it. */
  protected abstract poll(wait: number, once: Once): Promise<void>;
  /** Whether no state is owed. */
  protected abstract whole(): boolean;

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
  private caughtUp(connection: Connection): void {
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
        await this.begin(once);
        await (this.polls() ? this.keepPolling(once) : this.keepStreaming(once));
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

  private polls(): boolean {
    return performance.now() < this.link.pollUntil;
  }

  /** Returns only if the stream is held back. EventSource could neither send a token nor say why it was refused. */
  private async keepStreaming(once: Once): Promise<void> {
    const { frame, silence } = this.link.timing;
    let flowing = false;
    let silent = false;
    const watch = () =>
      setTimeout(
        () => {
          silent = true;
          this.reconnect();
        },
        flowing ? silence : frame,
      );
    let watchdog = watch();
    try {
      for await (const frames of framesOf(await this.open(once))) {
        for (const one of frames) {
          once.signal.throwIfAborted();
          this.receive(one);
          if (!this.whole()) continue;
          flowing = true;
          this.caughtUp('live');
        }
        clearTimeout(watchdog);
        watchdog = watch();
      }
      throw new Error('The stream has ended.');
    } catch (error) {
      if (flowing || !silent) throw error;
      this.link.pollUntil = performance.now() + pollingSpell;
    } finally {
      clearTimeout(watchdog);
    }
  }

  private async keepPolling(once: Once): Promise<void> {
    const wait = Math.min(25, Math.ceil(this.link.timing.silence / 1500));
    await this.poll(0, once).catch((error: unknown) => {
      // If polls fail too, it was the network that was silent.
      if (!once.signal.aborted && (error as ParlorError).code === 'unreachable') this.link.pollUntil = 0;
      throw error;
    });
    for (;;) {
      if (this.whole()) this.caughtUp('polling');
      if (!this.polls()) return;
      await this.poll(this.whole() ? wait : 0, once);
    }
  }
}
