import type { Game } from '../api/types';
import { classes, label, signed } from '../lib/text';
import { Icon } from '../ui/Icon';
import { TeamMark } from '../ui/TeamMark';
import { byPlace, type Sitter } from './common';

const records = ['stats', 'leaderboards', 'rating'] as const;

/** What a game counts for, for one seat, and in the server's words why for no more. */
export function Counts({ of: { counts, rating_change: change } }: { of: Sitter }) {
  return (
    <>
      {counts.stats &&
        records.map((record) => (
          <span key={record} class={classes('record', counts[record] && 'counted')}>
            <Icon name={counts[record] ? 'check' : 'close'} />
            <span class="visually-hidden">{counts[record] ? 'Counts for' : 'Not for'} </span>
            {label(record)}
            {record === 'rating' && change !== null && ` ${signed(change)}`}
          </span>
        ))}
      {counts.text && <span>{counts.text}</span>}
    </>
  );
}

/** Those in a game who are not bots, the best placed first. */
export const peopleOf = (game: Game): Sitter[] => byPlace(game.seats).filter(({ bot }) => !bot);

/** Each person's place, and what the game counts for, for them. */
export function EveryonesCounts({ game }: { game: Game }) {
  return (
    <ul class="entries" aria-label="What it counts for">
      {peopleOf(game).map((sitter) => (
        <li key={sitter.seat} class="entry">
          <span class="text">
            <b class="name">
              {sitter.place && game.seats.length > 1 && `${sitter.place}. `}
              {sitter.team && <TeamMark team={sitter.team} />} <bdi>{sitter.name}</bdi>
            </b>
            <small class="counts">
              <Counts of={sitter} />
            </small>
          </span>
        </li>
      ))}
    </ul>
  );
}
