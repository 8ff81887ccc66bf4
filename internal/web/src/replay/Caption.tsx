import type { Game, TableEvent } from '../api/types';
import { resultOf, wordsOf } from '../games/events';
import { WhoseTurn } from '../games/WhoseTurn';

/** Whose turn it is at a step, and what the step was. At the last, it is the result and its reason. */
export function Caption({ game, events }: { game: Game; events: TableEvent[] }) {
  const result = game.result && resultOf(events);
  return (
    <div class="turn">
      <p aria-live="polite">
        <b class="name">{result ? result.headline : <WhoseTurn game={game} />}</b>
        <small>{result ? result.reason : wordsOf(events.findLast(({ text }) => text))}</small>
      </p>
    </div>
  );
}
