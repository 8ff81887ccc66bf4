import { type Act, type Move } from './actions.js';
import type { Once } from './follower.js';
import type { Frame } from './frames.js';
import type { Parlor } from './parlor.js';
import { Streamer } from './streamer.js';
import type { Game, Table, TableEvent } from './types.js';
export interface WatchOptions {
    /** Give the events after this `seq`, and not only those from now on. */
    after?: number;
    /** Give a Game after every event of a game, for animation. Only the latest has `actions`. */
    steps?: boolean;
    /** With false, events come without `text`. */
    words?: boolean;
}
interface Topics {
    event: TableEvent;
    game: Game;
    table: Table;
    /** The server has lost the events after this `seq`. Those that take their place come next. */
    rewind: number;
}
/**
 * Follows one table, and plays at it. Listeners hear only what the log brings, and never an answer to a move,
 * so everything comes in one order.
 */
export declare class LiveTable extends Streamer<Topics> {
    readonly id: string;
    private readonly api;
    private readonly cursor;
    private readonly steps;
    private readonly words;
    /** The `seq` that the next Table must reach, while one is owed. */
    private tableOwed?;
    private gameOwed;
    /** The `seq` of a game_finished whose Game has not come. */
    private finalOwed?;
    /** The log does not seem to be the one that was read. */
    private doubtful;
    private rewinds;
    private lastMove;
    /** Starts following without waiting, unlike `parlor.watch()`. */
    constructor(parlor: Parlor, id: string, { after, steps, words }?: WatchOptions);
    /** The current Table. It is there once `opened()` has resolved, which the methods of Parlor wait for. */
    get table(): Table;
    /** The running or latest Game, if there has been one. */
    get game(): Game | undefined;
    /**
     * Makes a move, after any that are still on their way, and resolves once listeners have heard of it.
     * @param game The Game that it was chosen in, if your screen can be behind.
     */
    move(move: Move, game?: {
        actions: string[];
        called_off: boolean;
        clock_callable_at: string | null;
        deadline: string | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        first_seq: number;
        id: string;
        idle_deadline: string | null;
        kind: "blackjack";
        number: number;
        options: import("./schema.js").components["schemas"]["BlackjackOptions"];
        practice: boolean;
        prompt: number | null;
        ranked: boolean;
        rated: boolean;
        result: {
            called_off?: boolean;
            reason: import("./schema.js").components["schemas"]["Reason"];
            seats: import("./schema.js").components["schemas"]["SeatResult"][];
        } | null;
        seats: import("./schema.js").components["schemas"]["Seat"][];
        seq: number;
        state: import("./schema.js").components["schemas"]["BlackjackState"];
        status: import("./schema.js").components["schemas"]["GameStatus"];
        table_id: string;
        time_left_ms: number | null;
        uncounted_seats: number[];
        unranked_reason: string | null;
        waiting_for: number[];
        your_seats: number[];
    } | {
        actions: string[];
        called_off: boolean;
        clock_callable_at: string | null;
        deadline: string | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        first_seq: number;
        id: string;
        idle_deadline: string | null;
        kind: "ninety_nine";
        number: number;
        options: import("./schema.js").components["schemas"]["NinetyNineOptions"];
        practice: boolean;
        prompt: number | null;
        ranked: boolean;
        rated: boolean;
        result: {
            called_off?: boolean;
            reason: import("./schema.js").components["schemas"]["Reason"];
            seats: import("./schema.js").components["schemas"]["SeatResult"][];
        } | null;
        seats: import("./schema.js").components["schemas"]["Seat"][];
        seq: number;
        state: import("./schema.js").components["schemas"]["NinetyNineState"];
        status: import("./schema.js").components["schemas"]["GameStatus"];
        table_id: string;
        time_left_ms: number | null;
        uncounted_seats: number[];
        unranked_reason: string | null;
        waiting_for: number[];
        your_seats: number[];
    } | {
        actions: string[];
        called_off: boolean;
        clock_callable_at: string | null;
        deadline: string | null;
        fairness: import("./schema.js").components["schemas"]["Fairness"];
        first_seq: number;
        id: string;
        idle_deadline: string | null;
        kind: "yahtzee";
        number: number;
        options: import("./schema.js").components["schemas"]["YahtzeeOptions"];
        practice: boolean;
        prompt: number | null;
        ranked: boolean;
        rated: boolean;
        result: {
            called_off?: boolean;
            reason: import("./schema.js").components["schemas"]["Reason"];
            seats: import("./schema.js").components["schemas"]["SeatResult"][];
        } | null;
        seats: import("./schema.js").components["schemas"]["Seat"][];
        seq: number;
        state: import("./schema.js").components["schemas"]["YahtzeeState"];
        status: import("./schema.js").components["schemas"]["GameStatus"];
        table_id: string;
        time_left_ms: number | null;
        uncounted_seats: number[];
        unranked_reason: string | null;
        waiting_for: number[];
        your_seats: number[];
    } | undefined): Promise<Game>;
    /** Does one of the Table's `actions`, such as `start`, `ready`, `add_bot` or `leave`. */
    act(act: Act): Promise<void>;
    /** Resolves once listeners have heard all up to a `seq` that an answer gave, or when patience runs out. */
    reach(seq: number): Promise<void>;
    protected begin(once: Once): Promise<void>;
    protected open(once: Once): Promise<ReadableStream<Uint8Array>>;
    protected receive({ name, data }: Frame): void;
    /** Brings what a stream would, in the same order. */
    protected poll(wait: number, once: Once): Promise<void>;
    protected whole(): boolean;
    /** Starts one event early, since only that event can show a log that was rewound and has grown again. */
    private resumption;
    private takeEvent;
    private takeTable;
    private takeGame;
    private checked;
    private doubt;
    /** Hands over polled events, each with the Game that a stream would send after it. */
    private play;
    private readTable;
    private readEvents;
}
export {};
