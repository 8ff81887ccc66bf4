import { BlackjackBoard } from './blackjack/BlackjackBoard';
import type { BoardProps } from './common';
import { NinetyNineBoard } from './ninety-nine/NinetyNineBoard';
import { YahtzeeBoard } from './yahtzee/YahtzeeBoard';

export function Board({ game, ...rest }: BoardProps) {
  switch (game.kind) {
    case 'yahtzee':
      return <YahtzeeBoard key={game.id} game={game} {...rest} />;
    case 'blackjack':
      return <BlackjackBoard key={game.id} game={game} {...rest} />;
    case 'ninety_nine':
      return <NinetyNineBoard key={game.id} game={game} {...rest} />;
    default:
      return <p class="empty">This game is newer than this page. Reload to play it.</p>;
  }
}
