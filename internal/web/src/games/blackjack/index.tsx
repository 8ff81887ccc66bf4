import type { BlackjackGame, Suggestion } from '../../api/types';
import { Card } from '../../art/Card';
import { label } from '../../lib/text';
import { lazy } from '../../ui/lazy';
import { isYou, nameOf } from '../common';
import type { Entry } from '../entry';
import { describeOptions, OptionFields } from './options';

export const blackjack: Entry<BlackjackGame> = {
  name: 'Blackjack',
  pitch: 'No dealer. Two teams vote on every card.',
  Art: () => [null, 'KH', 'AS'].map((card) => <Card key={card} card={card} />),
  rivals: 1,

  OptionFields,
  describeOptions,
  rankedWithAnyOptions: true,

  Board: lazy(async () => (await import('./BlackjackBoard')).BlackjackBoard),
  animations: { card_dealt: 350 },
  turningPoints: { ballot_closed: 700, round_finished: 1800 },

  choice: 'vote',
  chosen: 'vote_cast',
  describeMove: ({ choice }: Extract<Suggestion, { action: 'vote' }>) => label(choice),
  rehearse: (game) => ({
    ...game,
    state: { ...game.state, teams: game.state.teams.map((team) => ({ ...team, votes: [] })) },
  }),
  describeTurn(game) {
    const { waiting_for: voters, state } = game;
    const [first] = voters;
    if (first === undefined) return `Round ${Math.max(1, state.round)}`;
    if (voters.some((seat) => isYou(game, seat)))
      return state.choices.length === 1 ? 'You can only stand' : 'Hit or stand?';
    return `Waiting for ${voters.length > 1 ? `${voters.length} votes` : nameOf(game, first)}`;
  },
  totalOf({ state }, { team }) {
    const hand = state.teams.find((side) => side.team === team);
    return hand?.total ? `${hand.total}${hand.bust ? ', bust' : ''}` : undefined;
  },
};
