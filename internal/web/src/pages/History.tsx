import { api, ok } from '../api/client';
import type { GameSummary } from '../api/types';
import { KindArt, kindName } from '../games/catalog';
import { describeUnranked } from '../games/ranking';
import { usePages } from '../lib/load';
import { classes, dateAndTime, label, listOf, signed } from '../lib/text';
import { addresses } from '../routes';
import { Pending } from '../ui/Pending';
import { More } from './More';

function Entry({ game, playerId }: { game: GameSummary; playerId: string }) {
  const own = game.seats.find((sitter) => sitter.player_id === playerId);
  const others = game.seats.filter((sitter) => sitter !== own).map(({ name }) => name);
  const result = game.called_off ? undefined : game.result?.seats.find(({ seat }) => seat === own?.seat);
  const change = own?.rating_change ?? null;
  return (
    <a class="entry" href={game.result ? addresses.replay(game.id) : addresses.table(game.table_id)}>
      <KindArt kind={game.kind} />
      <span class="text">
        <b class="name">
          {kindName(game.kind)} {others.length > 0 && `with ${listOf(others)}`}
        </b>
        <small>{dateAndTime(game.started_at)}</small>
        {game.unranked_reason && <small>{describeUnranked(game.unranked_reason)}</small>}
        {change !== null && <small>Rating {change === 0 ? 'unchanged' : signed(change)}</small>}
      </span>
      <span class={classes('tag', result?.outcome)}>
        {label(game.called_off ? 'called_off' : (result?.outcome ?? 'playing'))}
        {result && result.points > 1 && ` · ${result.points}`}
      </span>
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
