import type { Category, YahtzeeOptions } from '../../api/types';
import { label, sentences } from '../../lib/text';
import { moverOf } from '../clock';
import { isMine } from '../common';
import { allOf, detail, step, type Moment, type Teller } from '../telling';

export const upperBoxes: Category[] = ['ones', 'twos', 'threes', 'fours', 'fives', 'sixes'];

/** What five alike are worth and where they may go, if the seat's Yahtzee box is already filled. */
function explainJoker({ event, before, game }: Moment, dice: number[]): string | undefined {
  const { rules } = game.options as YahtzeeOptions;
  if (rules === 'basic' || new Set(dice).size > 1) return undefined;
  const filled = allOf(before, 'category_scored').filter(({ seat }) => seat === event.seat);
  const box = (category?: Category) => filled.find(({ data }) => data.category === category)?.data;
  const [first, own] = [box('yahtzee'), upperBoxes[(dice[0] ?? 0) - 1]];
  if (!first || !own) return undefined;
  return sentences(
    first.points > 0 ? 'Another Yahtzee, worth 100 more!' : 'Another Yahtzee, but no 100: its box holds 0.',
    box(own) && 'It is a joker, and fits any lower box that is open.',
    !box(own) && rules === 'official' && `It must go in ${label(own)}.`,
  );
}

export const tellYahtzee: Teller = (moment) => {
  const { event, before, after, game } = moment;
  const who = () => moverOf(moment, 'category_scored');
  switch (event.type) {
    case 'dice_rolled': {
      const joker = explainJoker(moment, event.data.dice);
      const stillOpen = !after.some(({ type }) => type === 'category_scored');
      const text = sentences(`${who()} rolled ${event.data.dice.join(', ')}.`, joker);
      return step(text, Boolean(joker) && stillOpen && isMine(game, event.seat));
    }
    case 'dice_frozen': {
      const dice = allOf(before, 'dice_rolled').at(-1)?.data.dice ?? [];
      return detail(`${who()} held ${event.data.positions.map((at) => dice[at]).join(', ') || 'no dice'}.`);
    }
    case 'category_scored': {
      const { points, category, upper_bonus: upper, yahtzee_bonus: extra } = event.data;
      const text = sentences(
        `${who()} scored ${points} in ${label(category)}.`,
        extra > 0 && `The extra Yahtzee adds ${extra}.`,
        upper > 0 && `The upper bonus adds ${upper}.`,
      );
      return step(text, extra > 0 && isMine(game, event.seat));
    }
  }
};
