import type { Schemas } from './types.js';

/** The server's codes, to which later releases add, and the library's own three. */
type Code = Schemas['ProblemCode'] | 'unreachable' | 'no_game' | 'wrong_code' | (string & {});

type Details = Partial<Pick<ParlorError, 'status' | 'errors' | 'retryAfter'>> & { cause?: unknown };

/** A request that failed. Branch on `code`, and show `message`. */
export class ParlorError extends Error {
  override readonly name = 'ParlorError';
  /** The HTTP status, or 0 if there was no answer. */
  readonly status: number;
  /** The fields at fault, with `invalid_request`. */
  readonly errors: Schemas['FieldError'][];
  /** How many seconds the server asked to be left alone, or 0. */
  readonly retryAfter: number;

  constructor(
    readonly code: Code,
    message: string,
    details: Details = {},
  ) {
    super(message, details);
    this.status = details.status ?? 0;
    this.errors = details.errors ?? [];
    this.retryAfter = details.retryAfter ?? 0;
  }
}

export const unreachable = (cause?: unknown): ParlorError =>
  new ParlorError('unreachable', 'The server cannot be reached. Check your connection and try again.', { cause });

/** Parlor gives seconds, and a proxy may give a date. */
const secondsIn = (wait: string) =>
  Math.max(0, /^\d+$/.test(wait) ? +wait : (Date.parse(wait) - Date.now()) / 1000) || 0;

/** Reads an error answer. One that has no code is a proxy's. */
export async function refusalIn(answer: Response): Promise<ParlorError> {
  const { status, headers } = answer;
  const problem = (await answer.json().catch(() => null)) as Partial<Schemas['Problem']> | null;
  const details = { status, errors: problem?.errors, retryAfter: secondsIn(headers.get('Retry-After') ?? '') };
  return new ParlorError(
    problem?.code ?? 'unreachable',
    problem?.detail ?? `The server could not answer (status ${status}). Try again.`,
    details,
  );
}
