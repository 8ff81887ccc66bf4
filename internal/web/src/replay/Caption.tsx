import type { Step } from '../api/types';
import { tell } from '../games/log';
import { describeTurn } from '../games/narrate';
import { describeResult, explainResult } from '../games/result';

/** Whose turn it is at a step, and what the step was. */
export function Caption({ steps, index }: { steps: Step[]; index: number }) {
  const game = steps[index]?.game;
  if (!game) return null;
  const events = steps.slice(0, index + 1).map(({ event }) => event);
  return (
    <div class="turn">
      <p aria-live="polite">
        <b class="name">{game.result ? describeResult(game) : describeTurn(game)}</b>
        <small>{game.result ? explainResult(game, events) : tell(events, index, game)?.text}</small>
      </p>
    </div>
  );
}
