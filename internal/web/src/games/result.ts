import type { Game, Seat, TableEvent } from '../api/types';
import { label, plural, sentences } from '../lib/text';
import { describeShowdown } from './blackjack/tell';
import { isMine, isYou, nameOf, namesOf, outcomeOf, placedSides, whom, type Sitter } from './common';
import { explainElimination } from './ninety-nine/tell';
import { allOf } from './telling';

const causes: Record<NonNullable<Seat['resign_cause']>, string> = {
  gave_up: 'gave up',
  left_table: 'left the table',
  timed_out: 'forfeited, by running out of time three turns in a row',
  abandoned: 'forfeited, by not moving for 30 days',
};

export const describeResignation = (game: Game, seat: number | null, cause: Seat['resign_cause']): string =>
  `${nameOf(game, seat)} ${(cause && causes[cause]) ?? 'left the game'}.`;

const boardResult = (game: Game, seat: number) => game.result?.seats.find((result) => result.seat === seat);

const pointsOf = (game: Game, seat: number) => boardResult(game, seat)?.points ?? 0;

const seatsWith = (game: Game, outcome: string) => game.seats.filter(({ seat }) => outcomeOf(game, seat) === outcome);

/** Whether the server has put a seat's game down to its stand-in. */
export const stoodIn = ({ counts }: Sitter): boolean => counts.reason === 'stand_in';

/** How a game ended, in a few words. It goes by `place` and not by `result`, in which a no-show can win. */
export function describeResult(game: Game): string {
  if (game.called_off) return 'The game was called off';
  const [first, second] = placedSides(game);
  if (!first) return 'Nobody showed up';
  const { seat, team } = first;
  if (game.seats.length === 1) {
    return stoodIn(first)
      ? `A bot scored ${pointsOf(game, seat)} for ${whom(game, seat)}`
      : `${nameOf(game, seat)} scored ${pointsOf(game, seat)}`;
  }
  if (!second) return `Only ${team ? `the ${team} team` : whom(game, seat)} showed up`;
  if (outcomeOf(game, seat) === 'draw') return 'It’s a draw';
  if (team) return `${label(team)} team wins!`;
  if (stoodIn(first)) return `A bot won for ${whom(game, seat)}`;
  return isYou(game, seat) ? 'You win!' : `${nameOf(game, seat)} wins!`;
}

/** What decided a game that was played to its end. */
function explainFinish(game: Game, events: TableEvent[]): string | undefined {
  const drew = namesOf(
    game,
    seatsWith(game, 'draw').map(({ seat }) => seat),
  );
  switch (game.kind) {
    case 'yahtzee': {
      const totals = game.seats.flatMap(({ seat, resigned, place }) =>
        resigned || !place ? [] : pointsOf(game, seat),
      );
      const [first = 0, second] = totals.sort((a, b) => b - a);
      if (drew) return `${drew} drew on ${first}.`;
      return second === undefined ? 'The card is full.' : `The highest total, by ${plural(first - second, 'point')}.`;
    }
    case 'blackjack':
      return game.state.showdowns.slice(-1).map(describeShowdown)[0];
    case 'ninety_nine': {
      if (drew) return `${drew} drew, being still in after 1,000 cards.`;
      const out = allOf(events, 'seat_eliminated').at(-1);
      return out && explainElimination(game, events, out);
    }
  }
}

/** Why a seat that resigned has lost, where the board would say that it won. */
function explainLoss(game: Game, { seat, team }: Seat): string | undefined {
  const [best] = [...seatsWith(game, 'win'), ...seatsWith(game, 'draw')];
  if (!best || outcomeOf(game, seat) !== 'loss') return undefined;
  if (team) return team === best.team ? 'Whoever quits loses, whatever their team does.' : undefined;
  return game.kind === 'yahtzee' && pointsOf(game, seat) > pointsOf(game, best.seat)
    ? 'Whoever quits loses, whatever the score.'
    : undefined;
}

/** Why those whom the board has in front are not placed there. Of a game with no rival, the headline says it. */
function explainNoShows(game: Game): string | undefined {
  const ahead = game.seats.flatMap(({ seat, no_show }) =>
    no_show && boardResult(game, seat)?.outcome !== 'loss' ? seat : [],
  );
  if (ahead.length === 0 || placedSides(game).length < 2) return undefined;
  return `${namesOf(game, ahead)} never showed up, and so took no place.`;
}

/** Why a game ended as it did. Of those who resigned, it tells of the viewer and of the last. */
export function explainResult(game: Game, events: TableEvent[]): string {
  if (game.called_off) return '';
  const last = allOf(events, 'seat_resigned').at(-1)?.seat;
  const quitters = game.seats.filter(({ seat, resigned }) => resigned && (seat === last || isMine(game, seat)));
  return sentences(
    game.result?.reason === 'completed' && explainFinish(game, events),
    ...quitters.map((sitter) => describeResignation(game, sitter.seat, sitter.resign_cause)),
    ...new Set(quitters.map((sitter) => explainLoss(game, sitter))),
    explainNoShows(game),
  );
}
