import type { Choice, Game, TableEvent, Team } from '../../api/types';
import { allOf, since } from '../events';

/** How a team voted in a ballot that has closed. The game's state forgets that at once. */
export interface ClosedBallot {
  /** By seat. A choice is null outside the team. */
  votes: Map<number | null, Choice | null>;
  absent: (number | null)[];
}

/** The team's latest closed ballot in the present round. */
export function lastBallot(events: TableEvent[], game: Game, team: Team): ClosedBallot | undefined {
  const round = since(events, 'round_started');
  const closed = allOf(round, 'ballot_closed').findLast(({ data }) => data.teams.some((side) => side.team === team));
  if (!closed) return undefined;
  const during = since(round.slice(0, round.indexOf(closed)), 'ballot_opened');
  const quit = new Set(allOf(during, 'seat_resigned').map(({ seat }) => seat));
  const own = during.filter(({ seat }) => game.seats[seat ?? -1]?.team === team && !quit.has(seat));
  return {
    votes: new Map(allOf(own, 'vote_cast').map(({ seat, data }) => [seat, data.choice])),
    absent: allOf(own, 'seat_timed_out').map(({ seat }) => seat),
  };
}
