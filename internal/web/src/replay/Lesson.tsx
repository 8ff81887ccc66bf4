import type { Analysis, Decision, Game } from '../api/types';
import { isYou, nameOf } from '../games/common';
import { describeMove, describeValue } from '../games/labels';
import { label } from '../lib/text';

/** Who made a move, which may have been the clock on their behalf. */
export const deciderOf = (game: Game, { seat, timed_out: timedOut }: Decision): string =>
  timedOut ? `The clock, for ${isYou(game, seat) ? 'you' : nameOf(game, seat)}` : nameOf(game, seat);

interface Props {
  /** The position in which the move was made. */
  game: Game;
  decision: Decision;
  unit: Analysis['unit'];
}

/** A mistake, in place of the caption: the move made, the better one, and why. */
export function Lesson({ game, decision, unit }: Props) {
  const { move, best, cost, grade, reason } = decision;
  return (
    <div class="lesson" role="status">
      <p>
        <bdi>{deciderOf(game, decision)}</bdi>: <b>{describeMove(move, game)}</b>
      </p>
      <p class="better">
        Better: <b>{describeMove(best, game)}</b>
      </p>
      <small>
        <b>
          {label(grade)}, −{describeValue(cost, unit)}.
        </b>{' '}
        {reason?.text}
      </small>
    </div>
  );
}
