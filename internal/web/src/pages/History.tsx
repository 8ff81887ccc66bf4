import { api, ok } from '../api/client';
import type { GameSummary } from '../api/types';
import { KindArt, kindName } from '../games/catalog';
import type { Sitter } from '../games/common';
import { Counts } from '../games/Counts';
import { Places } from '../games/Places';
import { usePages } from '../lib/load';
import { classes, dateAndTime, label } from '../lib/text';
import { addresses } from '../routes';
import { Pending } from '../ui/Pending';
import { describeLineup } from './lineup';
import { More } from './More';

/** A seat's result as its stats have it. Practice never reaches them, and shows what the board did. */
function Outcome({ game, own }: { game: GameSummary; own?: Sitter }) {
  if (!game.result || game.called_off) return <span class="tag">{game.result ? 'Called off' : 'Playing'}</span>;
  const board = game.result.seats.find(({ seat }) => seat === own?.seat);
  const outcome = own?.counts.reason === 'practice' ? board?.outcome : own?.counts.outcome;
  return (
    <span class={classes('tag', outcome)}>
      {label(outcome ?? 'no_result')}
      {outcome && board && board.points > 1 && ` · ${board.points}`}
    </span>
  );
}

function Entry({ game, playerId }: { game: GameSummary; playerId: string }) {
  const own = game.seats.find((sitter) => sitter.player_id === playerId && !sitter.local);
  const others = game.seats.filter((sitter) => sitter !== own);
  return (
    <a class="entry" href={game.result ? addresses.replay(game.id) : addresses.table(game.table_id)}>
      <KindArt kind={game.kind} />
      <div class="text">
        <div class="spread">
          <b class="lineup">
            {kindName(game.kind)} {describeLineup(own, others)}
          </b>
          <Outcome game={game} own={own} />
        </div>
        <small>{dateAndTime(game.started_at)}</small>
        <Places game={game} />
        {own && (
          <small class="counts">
            <Counts of={own} />
          </small>
        )}
      </div>
    </a>
  );
}

export function History({ playerId }: { playerId: string }) {
  const games = usePages(
    (cursor) =>
      ok(api.GET('/v1/players/{id}/games', { params: { path: { id: playerId }, query: { limit: 20, cursor } } })),
    [playerId],
  );
  return (
    <section class="panel stack">
      <h2>History</h2>
      <Pending of={games}>
        {(items) => (
          <div class="entries">
            {items.length === 0 && !games.more && <p class="empty">No games to show yet.</p>}
            {items.map((game) => (
              <Entry key={game.id} game={game} playerId={playerId} />
            ))}
            <More of={games}>Show older games</More>
          </div>
        )}
      </Pending>
    </section>
  );
}
