import type { ComponentChildren } from 'preact';
import type { Game } from '../api/types';
import { sentences } from '../lib/text';
import { describeState, Onward, type AtTable } from './seat';

/** The foot of a result at a league's table. `children` are the buttons that every result has. */
export function LeagueSteps({ game, children, ...at }: AtTable & { game: Game; children: ComponentChildren }) {
  return (
    <>
      <p class="company" aria-live="polite">
        {sentences(game.called_off && 'The round is over, and goes by how things stood.', describeState(at))}
      </p>
      <div class="next-steps">
        <Onward {...at} />
        {children}
      </div>
    </>
  );
}
