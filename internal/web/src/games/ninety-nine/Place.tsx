import type { NinetyNineGame } from '../../api/types';
import { Card } from '../../art/Card';
import { Character } from '../../art/Character';
import { classes, range } from '../../lib/text';
import { Button } from '../../ui/Button';
import { Name } from '../../ui/Name';
import { moodOf, type Controls } from '../common';
import { Face } from './Face';

interface Props {
  game: NinetyNineGame;
  hand: NinetyNineGame['state']['hands'][number];
  /** What the seat held when it was beaten. */
  lastHand?: string[];
  controls?: Controls;
}

function Cards({ hand, lastHand, controls }: Props) {
  if (hand.eliminated || !hand.cards) {
    const cards = hand.eliminated ? (lastHand ?? []) : range(hand.size).map(() => null);
    return cards.map((card, index) => (
      <li key={index}>
        <Card card={card} />
      </li>
    ));
  }
  const played = controls?.pending?.action === 'play' && controls.pending.card;
  return hand.cards.map((held, index) => (
    <li
      key={held.card}
      data-card={held.card}
      class={classes(!held.playable && 'unplayable', held.card === played && 'played')}
    >
      {controls ? (
        <Button
          class="card-button"
          aria-keyshortcuts={String(index + 1)}
          data-next
          off={!held.playable || !controls.can('play')}
          onPress={() => void controls.move({ action: 'play', card: held.card })}
        >
          <span class="visually-hidden">Play the </span>
          <Face of={held} />
          <span class="count-after">
            {held.card === played ? 'playing…' : held.playable ? `makes ${held.count_after}` : 'too high'}
          </span>
        </Button>
      ) : (
        <Face of={held} />
      )}
    </li>
  ));
}

/** One seat at the table: who sits there, and their hand. */
export function Place(props: Props) {
  const { game, hand } = props;
  const sitter = game.seats[hand.seat];
  if (!sitter) return null;
  const inTurn = game.state.turn === hand.seat;
  return (
    <div
      class={classes('place', inTurn && 'in-turn', hand.eliminated && 'beaten')}
      data-seat={hand.seat}
      role="group"
      aria-label={`${sitter.name}${inTurn ? ', in turn' : ''}`}
    >
      <p class="sitter">
        <Character
          name={sitter.name}
          bot={sitter.bot}
          mood={hand.eliminated ? 'beaten' : moodOf(game, hand.seat)}
          among={game.seats}
        />
        <Name name={sitter.name} among={game.seats} />
      </p>
      <ul class="held">
        <Cards {...props} />
      </ul>
      {hand.eliminated && <span class="tag out">Out</span>}
    </div>
  );
}
