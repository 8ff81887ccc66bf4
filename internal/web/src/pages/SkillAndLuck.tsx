import { api, ok } from '../api/client';
import type { Progress, ReasonCode } from '../api/types';
import { useLoad } from '../lib/load';
import { dateAndTime, label, plural, signed } from '../lib/text';
import { addresses } from '../routes';
import { Chart } from '../ui/Chart';
import { Pending } from '../ui/Pending';
import { Stats } from './Stats';

const habits: Record<string, string> = {
  scored_early: 'Scoring when another roll was better',
  kept_wrong_dice: 'Keeping the wrong dice',
  rolled_on: 'Rolling on when scoring was better',
  took_fewer_points: 'Taking fewer points than were there',
  hurt_upper_bonus: 'Falling behind on the upper bonus',
  wrong_box: 'Using up a box that was worth more later',
} satisfies Partial<Record<ReasonCode, string>>;

function Findings({ games, means, mistakes }: Progress) {
  if (!means) return <small>A full Yahtzee card shows how much of its score was skill, and how much the dice.</small>;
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
                <b>{habits[code] ?? label(code)}</b>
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

/** A player's latest Yahtzee scores, split into what they chose and what they were given. */
export function SkillAndLuck({ playerId }: { playerId: string }) {
  const params = { path: { id: playerId }, query: { kind: 'yahtzee' as const } };
  return (
    <section class="panel stack">
      <h2>Skill and luck in Yahtzee</h2>
      <Pending of={useLoad(() => ok(api.GET('/v1/players/{id}/progress', { params })), [playerId])}>
        {(progress) => <Findings {...progress} />}
      </Pending>
    </section>
  );
}
