import '../../shell';
import type { NinetyNineGame } from '../../api/types';
import { classes } from '../../lib/text';
import type { BoardProps } from '../common';
import { allOf } from '../events';
import { Centre } from './Centre';
import { useCardFlights } from './flights';
import { Place } from './Place';
import './ninety-nine.css';

export function NinetyNineBoard({ game, events, event, controls, status }: BoardProps<NinetyNineGame>) {
  const board = useCardFlights(event);
  // A beaten hand goes to the discards at once, but stays on show here: people want to see what lost.
  const lastHands = new Map(allOf(events, 'seat_eliminated').map(({ seat, data }) => [seat, data.cards]));

  // The viewer sits at the bottom, and the seats that follow run clockwise along the top.
  const { hands } = game.state;
  const own = game.your_seats[0] ?? 0;
  const [near, ...rivals] = [...hands.slice(own), ...hands.slice(0, own)].map((hand) => (
    <Place
      key={hand.seat}
      game={game}
      hand={hand}
      lastHand={lastHands.get(hand.seat)}
      controls={hand.seat === own ? controls : undefined}
    />
  ));
  return (
    <div class={classes('ninety-nine', rivals.length > 3 && 'crowded')} ref={board}>
      <div class="felt">
        <div class="rivals">{rivals}</div>
        <Centre state={game.state} />
        <div class="near">{near}</div>
      </div>
      <div class="panel turn-panel">{status}</div>
    </div>
  );
}
