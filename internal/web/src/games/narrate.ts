import type { Game, Hint, Suggestion, TableEvent } from '../api/types';
import { cardName } from '../art/Card';
import { label, listOf } from '../lib/text';
import { isYou, nameOf } from './common';

/** An event in one sentence, or nothing if the board says enough. */
export function narrate(event: TableEvent, game: Game): string | undefined {
  const who = nameOf(game, event.seat);
  switch (event.type) {
    case 'game_started':
      return `Game ${game.number} has begun.`;
    case 'seat_timed_out':
      return `${who} ran out of time.`;
    case 'seat_resigned':
      return event.data.called_off ? 'The game is called off.' : `${who} left the game.`;
    case 'dice_rolled':
      return `${who} rolled ${event.data.dice.join(', ')}.`;
    case 'category_scored': {
      const bonus = event.data.upper_bonus + event.data.yahtzee_bonus;
      return `${who} scored ${event.data.points} in ${label(event.data.category)}${bonus ? `, plus ${bonus}` : ''}.`;
    }
    case 'round_started':
      return event.data.round === 1 ? 'The cards are dealt.' : `A tie, so on to round ${event.data.round}.`;
    case 'ballot_closed':
      return event.data.teams.map(({ team, decision }) => `${label(team)} ${decision}s.`).join(' ');
    case 'round_finished':
      return `Showdown: ${listOf(event.data.teams.map(({ team, total }) => `${team} has ${total}`))}.`;
    case 'card_played':
      return `${who} played the ${cardName(event.data.card)}: ${event.data.count}.`;
    case 'hands_swapped':
      return `${who} and ${nameOf(game, event.data.other_seat)} swapped hands.`;
    case 'pile_refilled':
      return 'The discards became the new deck.';
    case 'seat_eliminated':
      return `${who} ${isYou(game, event.seat) ? 'are' : 'is'} out.`;
    default:
      return undefined;
  }
}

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
  if (!first) return '';
  return yours ? 'Your turn' : `${first}’s turn`;
}

/** How a game ended, in a few words. */
export function describeResult(game: Game): string {
  if (game.called_off) return 'The game was called off';
  const seats = game.result?.seats ?? [];
  const [solo] = seats;
  if (solo?.outcome === 'solo') return `${nameOf(game, solo.seat)} scored ${solo.points}`;
  const winner = seats.find(({ outcome }) => outcome === 'win');
  if (!winner) return 'It’s a draw';
  const team = game.seats[winner.seat]?.team;
  if (team) return `${label(team)} team wins!`;
  return isYou(game, winner.seat) ? 'You win!' : `${nameOf(game, winner.seat)} wins!`;
}
