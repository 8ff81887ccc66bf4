import type { Game, Seat, TableEvent } from '../api/types';
import { label, plural, sentences } from '../lib/text';
import { describeShowdown } from './blackjack/tell';
import { isMine, isYou, nameOf, namesOf, outcomeOf } from './common';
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

const pointsOf = (game: Game, seat: number) => game.result?.seats.find((result) => result.seat === seat)?.points ?? 0;

const seatsWith = (game: Game, outcome: string) => game.seats.filter(({ seat }) => outcomeOf(game, seat) === outcome);

/** How a game ended, in a few words. */
export function describeResult(game: Game): string {
  if (game.called_off) return 'The game was called off';
  const [[solo], [winner]] = [seatsWith(game, 'solo'), seatsWith(game, 'win')];
  if (solo) return `${nameOf(game, solo.seat)} scored ${pointsOf(game, solo.seat)}`;
  if (!winner) return 'It’s a draw';
  if (winner.team) return `${label(winner.team)} team wins!`;
  return isYou(game, winner.seat) ? 'You win!' : `${nameOf(game, winner.seat)} wins!`;
}

/** What decided a game that was played to its end. */
function explainFinish(game: Game, events: TableEvent[]): string | undefined {
  const drew = namesOf(
    game,
    seatsWith(game, 'draw').map(({ seat }) => seat),
  );
  switch (game.kind) {
    case 'yahtzee': {
      const totals = game.seats.flatMap(({ seat, resigned }) => (resigned ? [] : pointsOf(game, seat)));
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
  if (!best) return undefined;
  if (team) return team === best.team ? 'Whoever quits loses, whatever their team does.' : undefined;
  return game.kind === 'yahtzee' && pointsOf(game, seat) > pointsOf(game, best.seat)
    ? 'Whoever quits loses, whatever the score.'
    : undefined;
}

/** Why a game ended as it did. Of those who resigned, it tells of the viewer and of the last. */
export function explainResult(game: Game, events: TableEvent[]): string {
  if (game.called_off) return 'Whoever runs this server ended it. It counts only in the running score.';
  const last = allOf(events, 'seat_resigned').at(-1)?.seat;
  const quitters = game.seats.filter(({ seat, resigned }) => resigned && (seat === last || isMine(game, seat)));
  return sentences(
    game.result?.reason === 'completed' && explainFinish(game, events),
    ...quitters.map((sitter) => describeResignation(game, sitter.seat, sitter.resign_cause)),
    ...new Set(quitters.map((sitter) => explainLoss(game, sitter))),
  );
}

export interface Placing {
  place: number;
  name: string;
  /** Its total, or how it went out. */
  note: string;
}

const shortCause = ({ resign_cause: cause }: Seat) => cause && (causes[cause] ?? 'left').split(',')[0];

/** Each side with a figure that is higher for a better place. */
function sidesOf(game: Game, events: TableEvent[]): (Omit<Placing, 'place'> & { merit: number })[] {
  if (game.kind === 'blackjack') {
    return game.state.teams.map(({ team, total, bust }) => ({
      name: label(team),
      note: total === null ? '' : `${total}${bust ? ', bust' : ''}`,
      merit: Number(seatsWith(game, 'win').some((sitter) => sitter.team === team)),
    }));
  }
  const orderOf = (type: 'seat_resigned' | 'seat_eliminated', seat: number) =>
    allOf(events, type).findIndex((event) => event.seat === seat);
  const tier = game.seats.length + 1;
  return game.seats.map((sitter) => {
    const total = game.kind === 'yahtzee' ? pointsOf(game, sitter.seat) : undefined;
    const beaten = game.kind === 'ninety_nine' && game.state.hands[sitter.seat]?.eliminated;
    const merit = beaten ? orderOf('seat_eliminated', sitter.seat) - tier : (total ?? 0);
    return {
      name: nameOf(game, sitter.seat),
      note: [total?.toString(), shortCause(sitter)].filter(Boolean).join(', '),
      merit: sitter.resigned ? orderOf('seat_resigned', sitter.seat) - 2 * tier : merit,
    };
  });
}

/** The sides in order. Whoever resigned comes behind all who played on. */
export function standingsOf(game: Game, events: TableEvent[]): Placing[] {
  const sides = game.called_off || game.seats.length < 2 ? [] : sidesOf(game, events).sort((a, b) => b.merit - a.merit);
  return sides.map((side) => ({ ...side, place: sides.findIndex(({ merit }) => merit === side.merit) + 1 }));
}
