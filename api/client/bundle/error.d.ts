import type { Schemas } from './types.js';
/** The server's codes, to which later releases add, and the library's own three. */
type Code = Schemas['ProblemCode'] | 'unreachable' | 'no_game' | 'wrong_code' | (string & {});
type Details = Partial<Pick<ParlorError, 'status' | 'errors' | 'retryAfter'>> & {
    cause?: unknown;
};
/** A request that failed. Branch on `code`, and show `message`. */
export declare class ParlorError extends Error {
    readonly code: Code;
    readonly name = "ParlorError";
    /** The HTTP status, or 0 if there was no answer. */
    readonly status: number;
    /** The fields at fault, with `invalid_request`. */
    readonly errors: Schemas['FieldError'][];
    /** How many seconds the server asked to be left alone, or 0. */
    readonly retryAfter: number;
    constructor(code: Code, message: string, details?: Details);
}
export declare const unreachable: (cause?: unknown) => ParlorError;
/** Reads an error answer. One that has no code is a proxy's. */
export declare function refusalIn(answer: Response): Promise<ParlorError>;
export {};
