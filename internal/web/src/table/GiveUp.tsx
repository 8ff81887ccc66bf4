import type { Game, Table } from '../api/types';
import { seatsInPlay } from '../games/turns';
import { sentences } from '../lib/text';
import { Icon } from '../ui/Icon';
import { TaskButton } from '../ui/TaskButton';
import type { Feed } from './feed';
import { forfeitRule } from './goals';

export function GiveUp({ table, game, feed }: { table: Table; game: Game; feed: Feed }) {
  // This does not go by `actions`, which are empty while a step is animated: the question would close unanswered.
  const own = seatsInPlay(game);
  // On a shared device, it is the one in turn who gives up.
  const quitter = own.find(({ seat }) => game.waiting_for.includes(seat)) ?? own[0];
  if (!quitter) return null;
  const after =
    table.round && !table.match
      ? 'It is your only one in this round of the league.'
      : 'The seat is kept for the next one.';
  const ask = {
    title: game.your_seats.length > 1 ? `Give up for ${quitter.name}?` : 'Give up this game?',
    text:
      game.seats.length > 1
        ? sentences('That loses this game, whatever the score.', after, forfeitRule(table.kind, table.match))
        : sentences('That ends this game.', after),
    action: 'Give up',
  };
  return (
    <TaskButton
      class="nav-link"
      title="Give up"
      ask={ask}
      task={() => feed.move(game, { action: 'resign', seat: quitter.seat })}
    >
      <Icon name="flag" />
      <span class="spare">Give up</span>
    </TaskButton>
  );
}
