import type { Step } from '../api/types';
import { describeTurn } from '../games/labels';
import { describeResult } from '../games/result';
import { captionOf } from './steps';

/** Whose turn it is at a step, and what the step was. */
export function Caption({ steps, index }: { steps: Step[]; index: number }) {
  const game = steps[index]?.game;
  if (!game) return null;
  return (
    <div class="turn">
      <p aria-live="polite">
        <b class="name">{game.result ? describeResult(game) : describeTurn(game)}</b>
        <small>{captionOf(steps, index)}</small>
      </p>
    </div>
  );
}
