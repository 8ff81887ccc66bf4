/** Resolves after `ms`, or as soon as `signal` aborts. */
export declare function pause(ms: number, signal?: AbortSignal): Promise<void>;
/** The wait after so many earlier failures. Its random part keeps a restarted server from meeting everyone at once. */
export declare const backoff: (failures: number) => number;
