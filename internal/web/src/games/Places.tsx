import type { Game, GameSummary } from '../api/types';
import { label, signed } from '../lib/text';
import { Name } from '../ui/Name';
import { byPlace, nameOf, sidesOf, type Sitter } from './common';

interface Props {
  game: Game | GameSummary;
  /** A side's total, or how it went out, given its best-placed seat. */
  noteOf?: (sitter: Sitter) => string;
}

/** The sides of a finished game in the server's order. A side of one has its rating change beside it. */
export function Places({ game, noteOf }: Props) {
  if (game.seats.length < 2 || game.seats.every(({ place }) => place === null)) return null;
  const sides = sidesOf(byPlace(game.seats)).map((sitter) => {
    const { seat, team, rating_change: change } = sitter;
    const alone = !team || game.seats.filter((other) => other.team === team).length === 1;
    return { sitter, name: team ? label(team) : nameOf(game, seat), change: alone ? change : null };
  });
  return (
    <ul class="places" aria-label="Standings">
      {sides.map(({ sitter, name, change }) => (
        <li key={sitter.seat}>
          {sitter.place && <b>{sitter.place}.</b>} <Name name={name} among={sides} />{' '}
          {sitter.place ? noteOf?.(sitter) : 'no-show'}{' '}
          {change !== null && (
            <span class={change < 0 ? 'fall' : 'gain'}>
              <span class="visually-hidden">rating </span>
              {signed(change)}
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
