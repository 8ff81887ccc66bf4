import type { Game, TableEvent } from '../api/types';
import { sentences, someOf } from '../lib/text';
import { tellBlackjack } from './blackjack/tell';
import { tellClock } from './clock';
import { isMine, nameOf } from './common';
import { tellNinetyNine } from './ninety-nine/tell';
import { describeResignation, explainResult } from './result';
import { detail, step, type Teller, type Told } from './telling';
import { tellYahtzee } from './yahtzee/tell';

export type Line = Told & Pick<TableEvent, 'seq' | 'at'>;

function introduce(game: Game): string {
  const names = game.seats.map(({ seat, bot }) => nameOf(game, seat) + (bot ? ` (${bot.level} bot)` : ''));
  return names.length > 1 ? `Game ${game.number}: ${someOf(names)}.` : `Game ${game.number} has begun.`;
}

const tellGame: Teller = ({ event, before, game }) => {
  switch (event.type) {
    case 'game_started':
      return step(introduce(game));
    case 'seat_resigned': {
      if (event.data.called_off) return detail('The game is called off.');
      const { cause } = event.data;
      // One's own choice is no news, and a result gives its own reason.
      const known = game.result !== null || (cause === 'gave_up' && isMine(game, event.seat));
      return step(describeResignation(game, event.seat, cause), !known);
    }
    case 'bot_spoke':
      return step(`${nameOf(game, event.seat)}: “${event.data.text}”`);
    case 'game_finished':
      return step(sentences('The game is over.', explainResult(game, before)));
  }
};

const tellers = [tellGame, tellClock, tellYahtzee, tellBlackjack, tellNinetyNine];

/** One of a game's events in words. `game` stands at the last of them. */
export function tell(events: TableEvent[], index: number, game: Game, ...more: Teller[]): Line | undefined {
  const event = events[index];
  if (!event) return undefined;
  const moment = { event, before: events.slice(0, index), after: events.slice(index + 1), game };
  for (const teller of [...tellers, ...more]) {
    const told = teller(moment);
    if (told) return { ...told, seq: event.seq, at: event.at };
  }
}

/** The game so far, without its details. */
export const logOf = (events: TableEvent[], game: Game, ...more: Teller[]): Line[] =>
  events.flatMap((_, index) => tell(events, index, game, ...more) ?? []).filter(({ weight }) => weight !== 'detail');
