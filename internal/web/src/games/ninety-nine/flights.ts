import { useLayoutEffect, useRef } from 'preact/hooks';
import type { TableEvent } from '../../api/types';
import { flyFrom } from '../../lib/motion';

/** Makes cards travel between the deck, the hands and the discard pile of the board that takes the returned ref. */
export function useCardFlights(event: TableEvent | undefined) {
  const board = useRef<HTMLDivElement>(null);
  const all = (selector: string) => [...(board.current?.querySelectorAll(selector) ?? [])];
  const placeOf = (selector: string) => all(selector)[0]?.getBoundingClientRect();
  const cardsOf = (seat: number | null) => `[data-seat="${seat}"] .card`;

  // Measured while rendering, which is the last moment at which the played card is still in its hand.
  const playedFrom =
    event?.type === 'card_played'
      ? (placeOf(`[data-card="${event.data.card}"]`) ?? placeOf(cardsOf(event.seat)))
      : undefined;

  useLayoutEffect(() => {
    if (event?.type === 'card_played') flyFrom(all('.discards .card').at(-1), playedFrom);
    if (event?.type === 'card_drawn') flyFrom(all(cardsOf(event.seat)).at(-1), placeOf('.deck .card'));
    if (event?.type === 'pile_refilled') flyFrom(all('.deck .card')[0], placeOf('.discards .card'));
    if (event?.type === 'hands_swapped') {
      const [one, other] = [cardsOf(event.seat), cardsOf(event.data.other_seat)];
      const [onePlace, otherPlace] = [placeOf(one), placeOf(other)];
      for (const card of all(one)) flyFrom(card, otherPlace);
      for (const card of all(other)) flyFrom(card, onePlace);
    }
  }, [event]);
  return board;
}
