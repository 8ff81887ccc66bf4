import type { TableEvent } from './types.js';
/** A reader's place in a table's log. It knows an event again by its time, which a rewound log does not repeat. */
export declare class Cursor {
    seq?: number | undefined;
    private readonly times;
    /** @param seq The last event that was read. Without it, reading starts from the first Table that comes. */
    constructor(seq?: number | undefined);
    /** Moves on to an event if it is the next. Any other is known already, or shows that the log has changed. */
    take({ seq, at }: TableEvent): 'new' | 'known' | 'foreign';
    /** The `seq` after which all events that were read can be recognized. */
    get horizon(): number;
    /** Goes back to the last event that a log has in common with what was read, given its events after `after`. */
    align(after: number, events: TableEvent[]): void;
}
