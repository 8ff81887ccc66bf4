import { api, ok, Refusal } from '../api/client';
import { session } from '../api/session';
import type { Kind, Measure, Standing } from '../api/types';
import { useLoad, usePages } from '../lib/load';
import { label } from '../lib/text';
import { addresses } from '../routes';
import { Pending } from '../ui/Pending';
import { More } from './More';

export type Period = 'all' | 'month' | 'week';

interface Board {
  kind: Kind;
  by: Measure;
  period: Period;
}

/** The viewer's row, or null if they have none. It is asked for only if it could be beyond `rows`. */
async function findOwn({ kind, ...query }: Board, rows: Standing[], complete: boolean): Promise<Standing | null> {
  const id = session.value?.player.id;
  const listed = rows.find(({ player }) => player.id === id);
  if (!id || listed || complete) return listed ?? null;
  try {
    return await ok(api.GET('/v1/leaderboards/{kind}/players/{id}', { params: { path: { kind, id }, query } }));
  } catch (error) {
    if (error instanceof Refusal && error.status === 404) return null;
    throw error;
  }
}

/** Why the viewer is not on a board. */
function Absence({ by, period }: Board) {
  if (!session.value?.player.username) {
    return (
      <p>
        You are not on this board, because a guest has no login. <a href={addresses.logIn()}>Create one</a>, and the
        ranked games that you have played will count.
      </p>
    );
  }
  const when = period === 'all' ? '' : ` this ${period}`;
  const game = `${by === 'best' ? 'a full card in ' : ''}a ranked game${when}`;
  return <p>You are not on this board yet. It takes {by === 'rating' ? 'ten rated games' : game}.</p>;
}

function Row({ standing, figures }: { standing: Standing; figures: (number | null)[] }) {
  const { rank, player, value } = standing;
  const own = player.id === session.value?.player.id;
  return (
    <tr aria-current={own || undefined}>
      <th scope="row" class="name">
        <span class="ranked">
          {/* Those who have nothing yet share a rank, which is no medal. */}
          <span class="rank" data-rank={value > 0 ? rank : undefined}>
            {rank}
          </span>
          <a class="name" href={addresses.player(player.id)}>
            {player.name}
          </a>
          {own && <span class="tag gold">You</span>}
        </span>
      </th>
      {figures.map((figure, column) => (
        <td key={column}>{figure ?? '–'}</td>
      ))}
    </tr>
  );
}

/** One board, a page at a time, with the viewer's own row however far down it is. */
export function Standings({ board, measures }: { board: Board; measures: Measure[] }) {
  const { kind, by, period } = board;
  const pages = usePages(
    (cursor) =>
      ok(api.GET('/v1/leaderboards/{kind}', { params: { path: { kind }, query: { by, period, limit: 25, cursor } } })),
    [],
  );
  const own = useLoad(async () => pages.data && findOwn(board, pages.data, !pages.more), [Boolean(pages.data)]);
  // Only a board that is sorted by rating knows it.
  const totals = (['wins', 'points', 'best'] as const).filter((measure) => measures.includes(measure));
  const columns = ['games', ...(by === 'rating' ? (['wins', by] as const) : totals)] as const;
  return (
    <Pending of={pages}>
      {(rows) => {
        const beyond = own.data && !rows.some(({ player }) => player.id === own.data?.player.id) ? [own.data] : [];
        return (
          <>
            {own.data === null && session.value && <Absence {...board} />}
            {own.error && <small>Your own row could not be found. {own.error.message}</small>}
            {rows.length === 0 ? (
              <p class="empty">The top spot is there for the taking.</p>
            ) : (
              <table class="figures">
                <thead>
                  <tr>
                    <th class="name">Player</th>
                    {columns.map((column) => (
                      <th key={column} aria-sort={column === by ? 'descending' : undefined}>
                        {label(column)}
                      </th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {[...rows, ...beyond].map((standing) => (
                    <Row
                      key={standing.player.id}
                      standing={standing}
                      figures={columns.map((column) => standing[column === 'rating' ? 'value' : column])}
                    />
                  ))}
                </tbody>
              </table>
            )}
            <More of={pages}>Show more players</More>
          </>
        );
      }}
    </Pending>
  );
}
