import type { Game, Hint, Suggestion } from '../api/types';
import { cardName } from '../art/Card';
import { label } from '../lib/text';
import { isYou, nameOf } from './common';

/** A move from a hint or an analysis, as an instruction. `game` is the position in which it is made. */
export function describeMove(move: Suggestion, game: Game | undefined): string {
  switch (move.action) {
    case 'roll': {
      const dice = game?.kind === 'yahtzee' ? game.state.dice : [];
      const kept = move.frozen.map((position) => dice[position]).sort();
      return kept.length > 0 ? `Keep ${kept.join(' ')} and roll` : 'Roll all five';
    }
    case 'score':
      return `Score ${label(move.category)}`;
    case 'vote':
      return label(move.choice);
    case 'play':
      return `Play the ${cardName(move.card)}`;
  }
}

export const describeValue = (value: number, unit: Hint['unit']): string =>
  unit === 'points' ? `${value.toFixed(1)} points` : `${(value * 100).toFixed(1)}%`;

/** Whose move it is. */
export function describeTurn(game: Game): string {
  const names = game.waiting_for.map((seat) => nameOf(game, seat));
  const [first] = names;
  const yours = game.waiting_for.some((seat) => isYou(game, seat));
  if (game.kind === 'blackjack' && first) {
    if (yours) return game.state.choices.length === 1 ? 'You can only stand' : 'Hit or stand?';
    return `Waiting for ${names.length > 1 ? `${names.length} votes` : first}`;
  }
  if (!first) return game.kind === 'blackjack' ? `Round ${Math.max(1, game.state.round)}` : `Game ${game.number}`;
  return yours ? 'Your turn' : `${first}’s turn`;
}
