import { api, ok } from '../api/client';
import type { Step, TableEvent } from '../api/types';

/** Every step of a finished game, as `viewpoint` saw it: a seat's number, `spectator` or `all`. */
export async function loadSteps(id: string, viewpoint: string): Promise<Step[]> {
  const steps: Step[] = [];
  for (let more = true; more;) {
    const query = { as_seat: viewpoint, after: steps.at(-1)?.event.seq, words: true };
    const page = await ok(api.GET('/v1/games/{id}/replay', { params: { path: { id }, query } }));
    steps.push(...page.items);
    more = page.has_more;
  }
  return steps;
}

/** The step that shows what a seat had before it when it made the move recorded at `seq`. */
export const stepBefore = (steps: Step[], seq: number): number =>
  Math.max(
    0,
    steps.findLastIndex(({ event }) => event.seq < seq),
  );

/** The step that shows the outcome of the event at `seq`. */
export const stepAt = (steps: Step[], seq: number): number => stepBefore(steps, seq + 1);

/** All that has happened up to a step. */
export const eventsTo = (steps: Step[], index: number): TableEvent[] =>
  steps.slice(0, index + 1).map(({ event }) => event);
