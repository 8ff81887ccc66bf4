import { api, byId, ok } from '../api/client';
import { session } from '../api/session';
import { Character } from '../art/Character';
import { entryOf, KindArt, kindName, kinds } from '../games/catalog';
import { useLoad } from '../lib/load';
import { QuizOffer } from '../quiz/QuizOffer';
import { Failure } from '../ui/Failure';
import { Page } from '../ui/Page';
import { Pending } from '../ui/Pending';
import { HeadToHead } from './HeadToHead';
import { History } from './History';
import { SkillAndLuck } from './SkillAndLuck';
import { Stats } from './Stats';

function Records({ id }: { id: string }) {
  const stats = useLoad(() => ok(api.GET('/v1/players/{id}/stats', byId(id))), [id]);
  return (
    <Pending of={stats}>
      {({ items }) => (
        <div class="columns">
          {items.map((row) => (
            <section key={row.kind} class="panel stack">
              <div class="spread">
                <h2>{kindName(row.kind)}</h2>
                <KindArt kind={row.kind} />
              </div>
              <Stats
                of={{
                  Games: row.games,
                  Wins: row.wins,
                  Draws: row.draws,
                  Losses: row.losses,
                  Streak: row.current_streak,
                  'Best streak': row.best_streak,
                  // Where a game is worth one point at most, these would only repeat the wins.
                  ...(row.points > row.wins && {
                    Points: row.points,
                    Best: row.best,
                    Average: row.average?.toFixed(1),
                  }),
                  ...(row.rating && {
                    Rating: (
                      <>
                        {row.rating.value}
                        {row.rating.provisional && <small>Provisional until ten rated games</small>}
                      </>
                    ),
                  }),
                }}
              />
            </section>
          ))}
        </div>
      )}
    </Pending>
  );
}

/** A player's stats, progress and history. */
export function Profile({ id }: { id: string }) {
  const player = useLoad(() => ok(api.GET('/v1/players/{id}', byId(id))), [id]);
  if (player.error) return <Failure title="Cannot show that player" of={player} />;
  return (
    <Page title={player.data?.name ?? 'Player'}>
      <Pending of={player}>
        {({ id: playerId, name }) => (
          <>
            <div class="page-title">
              <Character name={name} />
              <h1>{name}</h1>
            </div>
            {session.value && playerId !== session.value.player.id && <HeadToHead id={playerId} name={name} />}
            <Records id={playerId} />
            {playerId === session.value?.player.id && (
              <QuizOffer>Look for better moves where your recent games went wrong.</QuizOffer>
            )}
            {kinds.map((kind) => entryOf(kind).habits && <SkillAndLuck key={kind} playerId={playerId} kind={kind} />)}
            <History playerId={playerId} />
          </>
        )}
      </Pending>
    </Page>
  );
}
