import '../../shell';
import { useRef } from 'preact/hooks';
import type { YahtzeeGame } from '../../api/types';
import { Fireworks } from '../../art/effects';
import { isMine, type BoardProps } from '../common';
import { Keypad } from './Keypad';
import { Scorecard } from './Scorecard';
import { Tray } from './Tray';
import './yahtzee.css';
import './keypad.css';

export function YahtzeeBoard({ status, ...props }: BoardProps<YahtzeeGame>) {
  const { game, event, controls } = props;
  // Kept beyond its event, so that the fireworks can burn out while play goes on.
  const lastYahtzee = useRef<number | undefined>(undefined);
  if (event?.type === 'category_scored' && isMine(game, event.seat)) {
    const { category, points, yahtzee_bonus: bonus } = event.data;
    if (bonus > 0 || (category === 'yahtzee' && points > 0)) lastYahtzee.current = event.seq;
  }
  return (
    <div class="yahtzee" data-seats={game.seats.length}>
      {lastYahtzee.current && <Fireworks key={lastYahtzee.current} />}
      <section class="panel tray" aria-label="Dice">
        {status}
        {!game.result &&
          (controls && game.options.real_dice ? <Keypad {...{ game, controls }} /> : <Tray {...props} />)}
      </section>
      <Scorecard {...props} />
    </div>
  );
}
