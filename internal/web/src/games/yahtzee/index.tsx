import type { Suggestion, YahtzeeGame } from '../../api/types';
import { DieFace } from '../../art/Die';
import { label } from '../../lib/text';
import { lazy } from '../../ui/lazy';
import type { Entry } from '../entry';
import { describeOptions, OptionFields } from './options';

export const yahtzee: Entry<YahtzeeGame> = {
  name: 'Yahtzee',
  pitch: 'Five dice, three rolls, one big hope.',
  Art: () => [6, 5, 3].map((value) => <DieFace key={value} value={value} />),
  rivals: 1,
  open: true,
  realDice: true,
  scored: true,

  OptionFields,
  describeOptions,

  Board: lazy(async () => (await import('./YahtzeeBoard')).YahtzeeBoard),
  animations: { dice_rolled: 1000, dice_frozen: 250, category_scored: 500 },

  choice: 'score',
  chosen: 'category_scored',
  describeMove(move: Extract<Suggestion, { action: 'roll' | 'score' }>, { state }) {
    if (move.action === 'score') return `Score ${label(move.category)}`;
    const kept = move.frozen.map((position) => state.dice[position]).sort();
    return kept.length > 0 ? `Keep ${kept.join(' ')} and roll` : 'Roll all five';
  },
  rehearse: (game, step) => ({
    ...game,
    actions: game.actions.includes('roll') ? [...game.actions, 'freeze'] : game.actions,
    // Nothing is rolled in a quiz, so there are no dice to enter.
    options: { ...game.options, real_dice: false },
    state: { ...game.state, frozen: step?.action === 'freeze' ? step.positions : [] },
  }),
  totalOf: ({ result }, { seat }) => result?.seats.find((placed) => placed.seat === seat)?.points.toString(),
  habits: {
    scored_early: 'Scoring when another roll was better',
    kept_wrong_dice: 'Keeping the wrong dice',
    rolled_on: 'Rolling on when scoring was better',
    took_fewer_points: 'Taking fewer points than were there',
    hurt_upper_bonus: 'Falling behind on the upper bonus',
    wrong_box: 'Using up a box that was worth more later',
  },
};
