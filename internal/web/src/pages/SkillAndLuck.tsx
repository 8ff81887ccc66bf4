import { api, ok } from '../api/client';
import type { Kind, Progress, ReasonCode } from '../api/types';
import { entryOf, kindName } from '../games/catalog';
import { useLoad } from '../lib/load';
import { dateAndTime, label, plural, signed } from '../lib/text';
import { addresses } from '../routes';
import { Chart } from '../ui/Chart';
import { Pending } from '../ui/Pending';
import { Stats } from './Stats';

function Findings({ kind, games, means, mistakes }: Progress) {
  const { name, habits } = entryOf(kind);
  if (!means) return <small>A full {name} card shows how much of its score was skill, and how much the dice.</small>;
  return (
    <div class="columns progress">
      <Chart
        title="Skill and luck, in points a game"
        lines={[
          { name: 'Skill', note: 'Points lost to choices, whatever the dice did. Zero is perfect play.' },
          { name: 'Luck', note: 'Points that the dice gave or took, compared with average rolls.' },
        ]}
        samples={games.toReversed().map((game, x) => ({
          x,
          name: <a href={addresses.replay(game.game_id)}>{dateAndTime(game.finished_at)}</a>,
          values: [-game.cost, game.luck],
        }))}
        ends={['Oldest', 'Latest']}
      />
      <div class="stack">
        <Stats
          of={{
            'Average score': means.total.toFixed(1),
            Skill: signed(-means.cost, 1),
            Luck: signed(means.luck, 1),
          }}
        />
        <small>
          Over the latest {plural(games.length, 'full card')}, practice included. Perfect play with average dice scores{' '}
          {means.par.toFixed(1)}, and skill and luck make up the difference.
        </small>
        {mistakes.length > 0 && <h3>Costliest habits</h3>}
        <ol class="entries">
          {mistakes.slice(0, 3).map(({ code, count, cost }) => (
            <li key={code} class="entry">
              <span class="text">
                <b>{habits?.[code as ReasonCode] ?? label(code)}</b>
                <small>{plural(count, 'time')}</small>
              </span>
              <span class="tag">{signed(-cost / games.length, 1)} a game</span>
            </li>
          ))}
        </ol>
      </div>
    </div>
  );
}

/** A player's latest scores in one game, split into what they chose and what they were given. */
export function SkillAndLuck({ playerId, kind }: { playerId: string; kind: Kind }) {
  const params = { path: { id: playerId }, query: { kind } };
  return (
    <section class="panel stack">
      <h2>Skill and luck in {kindName(kind)}</h2>
      <Pending of={useLoad(() => ok(api.GET('/v1/players/{id}/progress', { params })), [playerId])}>
        {(progress) => <Findings {...progress} />}
      </Pending>
    </section>
  );
}
