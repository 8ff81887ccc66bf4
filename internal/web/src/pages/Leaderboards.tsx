import { useState } from 'preact/hooks';
import { api, ok } from '../api/client';
import type { Kind } from '../api/types';
import { kindName, kinds } from '../games/catalog';
import { useLoad } from '../lib/load';
import { addresses } from '../routes';
import { Segments } from '../ui/fields';
import { Page } from '../ui/Page';
import { Pending } from '../ui/Pending';

const periods = { all: 'All time', month: 'Month', week: 'Week' };

export function Leaderboards() {
  const [kind, setKind] = useState<Kind>('yahtzee');
  const [by, setBy] = useState<'wins' | 'points' | 'best'>('wins');
  const [period, setPeriod] = useState<keyof typeof periods>('all');
  const board = useLoad(
    () => ok(api.GET('/v1/leaderboards/{kind}', { params: { path: { kind }, query: { by, period } } })),
    [kind, by, period],
  );
  return (
    <Page title="Leaderboards" class="narrow">
      <h1>Leaderboards</h1>
      <section class="panel stack">
        <Segments label="Game" options={kinds} nameOf={kindName} value={kind} onChange={setKind} />
        <div class="columns">
          <Segments label="Ranked by" options={['wins', 'points', 'best']} value={by} onChange={setBy} />
          <Segments
            label="Period"
            options={['all', 'month', 'week']}
            nameOf={(key) => periods[key]}
            value={period}
            onChange={setPeriod}
          />
        </div>
        <Pending of={board}>
          {({ items }) =>
            items.length === 0 ? (
              <p class="empty">The top spot is there for the taking.</p>
            ) : (
              <table class="figures">
                <thead>
                  <tr>
                    <th class="name">Player</th>
                    <th>Games</th>
                    <th>Wins</th>
                    <th>Points</th>
                    <th>Best</th>
                  </tr>
                </thead>
                <tbody>
                  {items.map(({ rank, player, games, wins, points, best }) => (
                    <tr key={player.id}>
                      <th scope="row" class="name">
                        <span class="ranked">
                          <span class="rank" data-rank={rank}>
                            {rank}
                          </span>
                          <a class="name" href={addresses.player(player.id)}>
                            {player.name}
                          </a>
                        </span>
                      </th>
                      <td>{games}</td>
                      <td>{wins}</td>
                      <td>{points}</td>
                      <td>{best ?? '–'}</td>
                    </tr>
                  ))}
                </tbody>
              </table>
            )
          }
        </Pending>
        <small>
          The boards count ranked games by players with a <a href={addresses.account}>login</a>.
        </small>
      </section>
    </Page>
  );
}
