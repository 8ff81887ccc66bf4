import type { NinetyNineGame } from '../../api/types';
import { Card } from '../../art/Card';
import { Character } from '../../art/Character';
import { classes, range } from '../../lib/text';
import { Button } from '../../ui/Button';
import { moodOf, type Controls } from '../common';
import { Face } from './Face';

interface Props {
  game: NinetyNineGame;
  hand: NinetyNineGame['state']['hands'][number];
  /** What the seat held when it was beaten, if that was seen. */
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
  return hand.cards.map((held, index) => (
    <li key={held.card} data-card={held.card} class={classes(!held.playable && 'unplayable')}>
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
          <span class="count-after">{held.playable ? `makes ${held.count_after}` : 'too high'}</span>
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
        <Character name={sitter.name} bot={sitter.bot} mood={hand.eliminated ? 'beaten' : moodOf(game, hand.seat)} />
        <span class="name">{sitter.name}</span>
      </p>
      <ul class="held">
        <Cards {...props} />
      </ul>
      {hand.eliminated && <span class="tag out">Out</span>}
    </div>
  );
}
