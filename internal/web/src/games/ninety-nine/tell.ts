import type { Game, TableEvent } from '../../api/types';
import { cardName } from '../../art/Card';
import { listOf, sentences } from '../../lib/text';
import { moverOf } from '../clock';
import { isMine, nameIs, nameOf, whom } from '../common';
import { allOf, detail, step, type EventOf, type Moment, type Teller } from '../telling';

function describeEffect({ game }: Moment, { effect, count, direction, skipped }: EventOf<'card_played'>['data']) {
  switch (effect) {
    case 'reverse':
      return `Play reverses, and goes ${direction}.`;
    case 'skip':
      return `${nameIs(game, skipped)} skipped.`;
    case 'halve':
      return `The count is halved to ${count}.`;
    case 'pass':
    case 'swap_hands':
      return `The count stays at ${count}.`;
    default:
      return `The count is ${count}.`;
  }
}

/** Why a seat went out, unless it resigned. */
export function explainElimination(game: Game, before: TableEvent[], out: EventOf<'seat_eliminated'>): string {
  const count = allOf(before, 'card_played').at(-1)?.data.count ?? 0;
  const ranks = listOf(out.data.cards.map((card) => card.slice(0, -1)));
  return `${nameIs(game, out.seat)} out: none of ${ranks} fits on ${count}.`;
}

export const tellNinetyNine: Teller = (moment) => {
  const { event, before, game } = moment;
  const who = nameOf(game, event.seat);
  switch (event.type) {
    case 'card_drawn':
      return detail(`${who} drew ${event.data.card ? `the ${cardName(event.data.card)}` : 'a card'}.`);
    case 'card_played': {
      const played = `${moverOf(moment, 'card_played')} played the ${cardName(event.data.card)}.`;
      return step(sentences(played, describeEffect(moment, event.data)), isMine(game, event.data.skipped));
    }
    case 'hands_swapped':
      return step(
        `${who} swapped hands with ${whom(game, event.data.other_seat)}.`,
        isMine(game, event.data.other_seat),
      );
    case 'pile_refilled':
      return step('The discards became the new deck.');
    case 'seat_eliminated':
      if (game.seats[event.seat ?? -1]?.resigned) return detail(`${nameIs(game, event.seat)} out.`);
      return step(explainElimination(game, before, event), isMine(game, event.seat) && !game.result);
  }
};
