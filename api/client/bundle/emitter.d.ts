type Listener<T> = (value: T) => unknown;
/** Tells listeners of states, which replace each other, and of happenings, which all count. */
export declare class Emitter<Topics> {
    private readonly topics;
    private readonly listeners;
    private readonly backlogs;
    protected readonly current: Partial<Topics>;
    constructor(topics: (keyof Topics)[]);
    /**
     * Adds a listener, and returns the means to remove it. It is called at once with the current state, or if it is
     * the first for its topic, with the events that have come so far.
     */
    on<T extends keyof Topics>(topic: T, listener: Listener<Topics[T]>): () => void;
    protected announce<T extends keyof Topics>(topic: T, value: Topics[T]): void;
    /** Replaces a state. Listeners hear of it unless only its countdown differs, as after a reconnection. */
    protected set<T extends keyof Topics>(topic: T, state: Topics[T]): void;
    private emit;
}
export declare const gist: (state: unknown) => string;
export {};
