import type { PastHint } from 'parlor-client';
import { describeMove, describeValue } from '../games/labels';
import { classes, label } from '../lib/text';
import { isMistake } from '../replay/study';
import type { Position } from './questions';

export type Answer = PastHint['moves'][number];

/** What an answer costs, the best move and why. The best has no reason of its own, so it gets the game's mistake. */
export function Verdict({ game, hint, decision, answer, id }: Position & { answer: Answer; id: string }) {
  const [best = answer] = hint.moves;
  const told = answer.grade === 'best' && !answer.reason ? decision : answer;
  return (
    <div id={id} class={classes('lesson', !isMistake(told) && 'fine')}>
      <p>
        You: <b>{describeMove(answer, game)}</b>
      </p>
      <p class="better">
        {answer.grade === 'best' ? (
          <b>Right! None is better.</b>
        ) : (
          <>
            Best: <b>{describeMove(best, game)}</b>
          </>
        )}
      </p>
      <small>
        <b>
          {told === answer ? label(answer.grade) : 'In the game'}, −{describeValue(told.cost, hint.unit)}.
        </b>{' '}
        {told.reason?.text}
      </small>
    </div>
  );
}
