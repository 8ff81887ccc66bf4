import type { TableEvent } from './types.js';

/** How many events are remembered: one page of a log. */
const memory = 1000;

/** A reader's place in a table's log. It knows an event again by its time, which a rewound log does not repeat. */
export class Cursor {
  private readonly times = new Map<number, string>();

  /** @param seq The last event that was read. Without it, reading starts from the first Table that comes. */
  constructor(public seq?: number) {}

  /** Moves on to an event if it is the next. Any other is known already, or shows that the log has changed. */
  take({ seq, at }: TableEvent): 'new' | 'known' | 'foreign' {
    const next = (this.seq ?? seq - 1) + 1;
    if (seq > next || (this.times.get(seq) ?? at) !== at) return 'foreign';
    this.times.set(seq, at).delete(seq - memory);
    if (seq < next) return 'known';
    this.seq = seq;
    return 'new';
  }

  /** The `seq` after which all events that were read can be recognized. */
  get horizon(): number {
    return Math.min((this.seq ?? 0) + 1, ...this.times.keys()) - 1;
  }

  /** Goes back to the last event that a log has in common with what was read, given its events after `after`. */
  align(after: number, events: TableEvent[]): void {
    this.seq = events.findLast(({ seq, at }) => this.times.get(seq) === at)?.seq ?? after;
    for (const seq of this.times.keys()) if (seq > this.seq) this.times.delete(seq);
  }
}
