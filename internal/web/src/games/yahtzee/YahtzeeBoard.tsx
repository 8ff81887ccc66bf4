import type { YahtzeeGame } from '../../api/types';
import type { BoardProps } from '../common';
import { Scorecard } from './Scorecard';
import { Tray } from './Tray';

export function YahtzeeBoard({ status, ...props }: BoardProps<YahtzeeGame>) {
  return (
    <div class="yahtzee" data-seats={props.game.seats.length}>
      <section class="panel tray" aria-label="Dice">
        {status}
        {!props.game.result && <Tray {...props} />}
      </section>
      <Scorecard {...props} />
    </div>
  );
}
