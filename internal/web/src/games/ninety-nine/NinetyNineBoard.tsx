import { useRef } from 'preact/hooks';
import type { NinetyNineGame } from '../../api/types';
import { classes } from '../../lib/text';
import type { BoardProps } from '../common';
import { Centre } from './Centre';
import { useCardFlights } from './flights';
import { Place } from './Place';

export function NinetyNineBoard({ game, event, controls, status }: BoardProps<NinetyNineGame>) {
  const board = useCardFlights(event);
  // A beaten hand goes to the discards at once, but stays on show here: people want to see what lost.
  const lastHands = useRef(new Map<number | null, string[]>());
  if (event?.type === 'seat_eliminated') lastHands.current.set(event.seat, event.data.cards);

  // The viewer sits at the bottom, and the seats that follow run clockwise along the top.
  const { hands } = game.state;
  const own = game.your_seats[0] ?? 0;
  const [near, ...rivals] = [...hands.slice(own), ...hands.slice(0, own)].map((hand) => (
    <Place
      key={hand.seat}
      game={game}
      hand={hand}
      lastHand={lastHands.current.get(hand.seat)}
      controls={hand.seat === own ? controls : undefined}
    />
  ));
  return (
    <div class={classes('ninety-nine', rivals.length > 3 && 'crowded', game.result && 'over')} ref={board}>
      <div class="rivals">{rivals}</div>
      <Centre state={game.state} />
      <div class="near">{near}</div>
      <div class="panel turn-panel">{status}</div>
    </div>
  );
}
