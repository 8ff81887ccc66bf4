import { useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import type { GameSummary } from '../api/types';
import { KindArt, kindName } from '../games/catalog';
import { useLoad } from '../lib/load';
import { dateAndTime, label, listOf } from '../lib/text';
import { addresses } from '../routes';
import { Button } from '../ui/Button';
import { Pending } from '../ui/Pending';

function Entry({ game, playerId }: { game: GameSummary; playerId: string }) {
  const own = game.seats.find((sitter) => sitter.player_id === playerId);
  const others = game.seats.filter((sitter) => sitter !== own).map(({ name }) => name);
  const result = game.result?.seats.find(({ seat }) => seat === own?.seat);
  return (
    <a class="entry" href={game.result ? addresses.replay(game.id) : addresses.table(game.table_id)}>
      <KindArt kind={game.kind} />
      <span class="text">
        <b class="name">
          {kindName(game.kind)} {others.length > 0 && `with ${listOf(others)}`}
        </b>
        <small>{dateAndTime(game.started_at)}</small>
      </span>
      <span class={`tag ${result?.outcome ?? ''}`}>
        {label(result?.outcome ?? 'playing')}
        {result && result.points > 1 && ` · ${result.points}`}
      </span>
    </a>
  );
}

/** One page of games, and after it the next page or a button that asks for it. */
function Games({ playerId, cursor }: { playerId: string; cursor?: string }) {
  const [wantsMore, setWantsMore] = useState(false);
  const params = { path: { id: playerId }, query: { limit: 20, cursor } };
  return (
    <Pending of={useLoad(() => ok(api.GET('/v1/players/{id}/games', { params })), [playerId, cursor])}>
      {({ items, next_cursor: next }) => (
        <>
          {items.length === 0 && !cursor && <p class="empty">No games to show yet.</p>}
          {items.map((game) => (
            <Entry key={game.id} game={game} playerId={playerId} />
          ))}
          {next && wantsMore && <Games playerId={playerId} cursor={next} />}
          {next && !wantsMore && <Button onPress={() => setWantsMore(true)}>Show older games</Button>}
        </>
      )}
    </Pending>
  );
}

export function History({ playerId }: { playerId: string }) {
  return (
    <section class="panel stack">
      <h2>History</h2>
      <div class="entries">
        <Games playerId={playerId} />
      </div>
    </section>
  );
}
