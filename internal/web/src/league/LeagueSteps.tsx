import type { ComponentChildren } from 'preact';
import type { Game } from '../api/types';
import { sentences, someOf } from '../lib/text';
import { describeState, Onward, type AtTable } from './seat';

/** Why the league's points may not follow from the last game. */
function describeCourse({ table }: AtTable, game: Game): string {
  const { match, members, status, current_match } = table;
  const gone = members.filter(({ left }) => left).map(({ name }) => name);
  if (match && !game.called_off && gone.length > 0) return `${someOf(gone)} left the match.`;
  const cutShort = game.called_off || (match && status === 'closed' && current_match.status !== 'decided');
  return cutShort ? 'The round is over, and goes by how things stood.' : '';
}

/** The foot of a result at a league's table. `children` are the buttons that every result has. */
export function LeagueSteps({ game, children, ...at }: AtTable & { game: Game; children: ComponentChildren }) {
  return (
    <>
      <p class="company" aria-live="polite">
        {sentences(describeCourse(at, game), describeState(at))}
      </p>
      <div class="next-steps">
        <Onward {...at} />
        {children}
      </div>
    </>
  );
}
