import type { ComponentChildren } from 'preact';
import { api, ok } from '../api/client';
import type { LeagueStandings } from '../api/types';
import { entryOf } from '../games/catalog';
import { useLoad, type Loaded } from '../lib/load';
import { classes } from '../lib/text';
import { useChoice } from '../routes';
import { Segments } from '../ui/fields';
import { Pending } from '../ui/Pending';
import { isMe, type Followed } from './follow';

type Measure = LeagueStandings['by'];

type Row = LeagueStandings['items'][number];

type Column = [name: string, figure: (row: Row) => string | number | undefined];

/** The last of each is the one that ranks. */
const columns: Record<Measure, Column[]> = {
  points: [
    ['Played', ({ games }) => games],
    ['Won', ({ wins }) => wins],
    ['Score', ({ score }) => score],
    ['Points', ({ points }) => points],
  ],
  skill: [
    ['Cards', ({ cards }) => cards],
    ['Cost', ({ cost }) => cost?.toFixed(2)],
  ],
};

function explain(by: Measure, scored?: boolean): string {
  if (by === 'skill')
    return 'Cost is the points that your decisions gave away for each card, so less is better. Ties go by more cards.';
  return `2 points for each rival below you, 1 for a draw or a bye. Ties go by wins, then by ${scored ? 'total score' : 'score, which counts games won'}.`;
}

/** The followed standings, or others, which are read again whenever those are. */
function useStandings({ league, standings, offline }: Followed, season: number, by: Measure): Loaded<LeagueStandings> {
  const followed = season === standings.season && by === 'points';
  const params = { path: { id: league.id }, query: { season, by } };
  const { data, error } = useLoad(
    async () => (followed ? standings : ok(api.GET('/v1/leagues/{id}/standings', { params }))),
    [JSON.stringify(standings), season, by, offline],
  );
  if (followed) return { data: standings };
  return data?.season === season && data.by === by ? { data } : { error };
}

function Figures({ items, by }: LeagueStandings) {
  if (items.length === 0) return <p class="empty">Whoever joins will be listed here.</p>;
  // Those who have nothing yet share a rank, which is no medal.
  const medalOf = ({ rank, points, cards }: Row) => ((by === 'skill' ? cards : points) ? rank : undefined);
  return (
    <div class="scrolls" tabIndex={0} role="group" aria-label="Standings">
      <table class="figures">
        <thead>
          <tr>
            <th class="name">Player</th>
            {columns[by].map(([name]) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {items.map((row) => (
            <tr key={row.player.id} class={classes(row.left && 'gone')} aria-current={isMe(row.player) || undefined}>
              <th scope="row" class="name">
                <span class="ranked">
                  <span class="rank" data-rank={medalOf(row)}>
                    {row.rank}
                  </span>
                  <span class="name">{row.player.name}</span>
                  {row.left && <span class="tag">Left</span>}
                </span>
              </th>
              {columns[by].map(([name, figure]) => (
                <td key={name}>{figure(row) ?? '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** `children` choose the season, and stand in the heading's place. */
export function Standings({
  season,
  children,
  ...followed
}: Followed & { season: number; children: ComponentChildren }) {
  const { habits, scored } = entryOf(followed.league.kind);
  const by = useChoice<Measure>('by', habits ? ['points', 'skill'] : ['points']);
  return (
    <section class="panel stack standings">
      <div class="spread">
        <h2 class={children ? 'visually-hidden' : undefined}>Standings</h2>
        {children}
        {habits && <Segments label="Rank by" {...by} />}
      </div>
      <Pending of={useStandings(followed, season, by.value)}>{(standings) => <Figures {...standings} />}</Pending>
      <small>{explain(by.value, scored)}</small>
    </section>
  );
}
