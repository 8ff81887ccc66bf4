import type { ParlorError } from './error.js';
import { Follower, type Once } from './follower.js';
import { framesOf, type Frame } from './frames.js';

/** How long polls stand in for a stream that was held back, before another is tried. */
const pollingSpell = 300_000;

/** Follows something by its stream, or where a proxy holds that back, by long polls. */
export abstract class Streamer<Topics> extends Follower<Topics> {
  /** Readies a new connection, which owes the whole state. */
  protected abstract begin(once: Once): Promise<void> | void;
  protected abstract open(once: Once): Promise<ReadableStream<Uint8Array>>;
  protected abstract receive(frame: Frame): void;
  /** Reads what is new, and waits so many seconds for it. */
  protected abstract poll(wait: number, once: Once): Promise<void>;
  /** Whether no state is owed. */
  protected abstract whole(): boolean;

  protected async follow(once: Once): Promise<void> {
    await this.begin(once);
    await (this.polls() ? this.keepPolling(once) : this.keepStreaming(once));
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
