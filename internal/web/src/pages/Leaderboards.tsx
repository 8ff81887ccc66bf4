import { useKind } from '../api/kinds';
import type { KindInfo, Measure } from '../api/types';
import { kindName, kinds } from '../games/catalog';
import { addresses, useChoice } from '../routes';
import { keysOf, Segments } from '../ui/fields';
import { Page } from '../ui/Page';
import { Pending } from '../ui/Pending';
import { Standings, type Period } from './Standings';

const periods: Record<Period, string> = { all: 'All time', month: 'Month', week: 'Week' };

function Boards({ kind, boards }: KindInfo) {
  const by = useChoice('by', boards as Measure[]);
  const period = useChoice('period', keysOf(periods));
  const board = { kind, by: by.value, period: period.value };
  return (
    <>
      <div class="columns">
        <Segments label="Ranked by" {...by} />
        {by.value !== 'rating' && <Segments label="Period" nameOf={(key) => periods[key]} {...period} />}
      </div>
      <Standings key={Object.values(board).join()} board={board} measures={by.options} />
    </>
  );
}

export function Leaderboards() {
  const kind = useChoice('kind', kinds);
  return (
    <Page title="Leaderboards" class="narrow">
      <h1>Leaderboards</h1>
      <section class="panel stack">
        <Segments label="Game" nameOf={kindName} {...kind} />
        <Pending of={useKind(kind.value)}>{(info) => <Boards {...info} />}</Pending>
      </section>
      <section class="panel stack">
        <h2>What counts</h2>
        <p>
          The boards count ranked games by players with a <a href={addresses.logIn()}>login</a>. A game is ranked unless
          it is at a practice or private table, has an easy bot, a shared device or house rules, or is called off. Each
          result says what it counts for.
        </p>
        <p>
          You earn what you play. If a bot plays more than two of your turns, only a loss counts. A win by resignation
          before the game is under way counts only in your stats.
        </p>
        <p>
          Whoever leaves or runs out of time, and never moves, is a no-show. They gain nothing, and the others are
          placed without them. It is a loss only if they were ready, and it is not their first in 24 hours.
        </p>
        <p>
          A rating starts at 1500 and moves only in ranked games with a clock, between two or more people who all have a
          login and were ready. In each game, the same two players get five rated duels in 24 hours. A rating is listed
          after ten rated games. These are games of luck, so a small gap means little.
        </p>
        <small>Months and weeks follow the calendar in UTC, and a week starts on Monday.</small>
      </section>
    </Page>
  );
}
