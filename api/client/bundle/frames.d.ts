export interface Frame {
    /** `message` for a frame that has none. */
    name: string;
    data: unknown;
}
/** Reads Parlor's server-sent events, each of which has one line of JSON. It yields those of each chunk that arrives. */
export declare function framesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<Frame[]>;
