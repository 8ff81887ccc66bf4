import type { Once } from './follower.js';
import type { Frame } from './frames.js';
import type { Parlor } from './parlor.js';
import { Streamer } from './streamer.js';
import type { Inbox } from './types.js';

/** Follows all that waits for a player, at all their tables. It keeps their seeks alive. */
export class LiveInbox extends Streamer<{ inbox: Inbox }> {
  private owed = true;

  /** Starts following without waiting, unlike `parlor.inbox()`. */
  constructor(private readonly parlor: Parlor) {
    super(parlor.link, ['inbox']);
  }

  get items(): Inbox['items'] {
    return this.current.inbox?.items ?? [];
  }

  protected begin(): void {
    this.owed = true;
  }

  protected open(once: Once): Promise<ReadableStream<Uint8Array>> {
    return this.parlor.api.GET('/v1/players/me/stream', { parseAs: 'stream', ...once });
  }

  protected receive({ name, data }: Frame): void {
    if (name !== 'inbox') return;
    this.owed = false;
    this.set('inbox', data as Inbox);
  }

  protected async poll(wait: number, once: Once): Promise<void> {
    const query = { wait, version: this.current.inbox?.version };
    const data = await this.parlor.api.GET('/v1/players/me/inbox', { params: { query }, ...once });
    once.signal.throwIfAborted();
    this.receive({ name: 'inbox', data });
  }

  protected whole(): boolean {
    return !this.owed;
  }
}
