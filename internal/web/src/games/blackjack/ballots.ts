import type { BlackjackOptions, Choice, Game, TableEvent, Team } from '../../api/types';
import { label, plural } from '../../lib/text';
import { allOf, since, type EventOf } from '../telling';

/** How a team voted in a ballot that has closed. The game's state forgets that at once. */
export type ClosedBallot = EventOf<'ballot_closed'>['data']['teams'][number] & {
  /** By seat. A choice is null outside the team. */
  votes: Map<number | null, Choice | null>;
  absent: (number | null)[];
};

/** The team's latest closed ballot in the present round. */
export function lastBallot(events: TableEvent[], game: Game, team: Team): ClosedBallot | undefined {
  const round = since(events, 'round_started');
  const closed = allOf(round, 'ballot_closed').findLast(({ data }) => data.teams.some((side) => side.team === team));
  const decided = closed?.data.teams.find((side) => side.team === team);
  if (!closed || !decided) return undefined;
  const during = since(round.slice(0, round.indexOf(closed)), 'ballot_opened');
  const quit = new Set(allOf(during, 'seat_resigned').map(({ seat }) => seat));
  const own = during.filter(({ seat }) => game.seats[seat ?? -1]?.team === team && !quit.has(seat));
  return {
    ...decided,
    votes: new Map(allOf(own, 'vote_cast').map(({ seat, data }) => [seat, data.choice])),
    absent: allOf(own, 'seat_timed_out').map(({ seat }) => seat),
  };
}

export const isTied = ({ tally }: ClosedBallot): boolean =>
  tally !== null && tally.hit > 0 && tally.hit === tally.stand;

/** The decision and what made it, such as "Red stands by 2 votes to 1." */
export function describeBallot(ballot: ClosedBallot, game: Game): string {
  const { team, decision, tally, votes } = ballot;
  const decided = `${label(team)} ${decision}s`;
  if (votes.size === 0) return `${decided}, since nobody voted.`;
  if (!tally || votes.size === 1) return `${decided}.`;
  const against = tally.hit + tally.stand - tally[decision];
  if (!isTied(ballot)) return `${decided} by ${plural(tally[decision], 'vote')} to ${against}.`;
  const { tie_break: tieBreak } = game.options as BlackjackOptions;
  const rule = tieBreak === 'random' ? 'chance broke the tie' : `a tie ${tieBreak}s here`;
  return `${decided}: the vote was ${against} to ${against}, and ${rule}.`;
}
