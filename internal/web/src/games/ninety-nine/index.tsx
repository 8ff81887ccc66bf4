import type { NinetyNineGame, Suggestion } from '../../api/types';
import { Card, cardName } from '../../art/Card';
import { lazy } from '../../ui/lazy';
import type { Entry } from '../entry';
import { describeOptions, OptionFields } from './options';

export const ninetyNine: Entry<NinetyNineGame> = {
  name: 'Ninety-Nine',
  pitch: 'The count climbs. Save your magic cards.',
  Art: () => ['4C', '9D', '9S'].map((card) => <Card key={card} card={card} magic />),
  rivals: 2,

  OptionFields,
  describeOptions,

  Board: lazy(async () => (await import('./NinetyNineBoard')).NinetyNineBoard),
  animations: { card_drawn: 250, card_played: 380, hands_swapped: 500 },
  turningPoints: { seat_eliminated: 1200 },

  choice: 'play',
  chosen: 'card_played',
  describeMove: ({ card }: Extract<Suggestion, { action: 'play' }>) => `Play the ${cardName(card)}`,
  isOut: ({ state }, seat) => Boolean(state.hands[seat]?.eliminated),
};
