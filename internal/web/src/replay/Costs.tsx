import type { Decision } from '../api/types';
import { isOwn, nameOf } from '../games/common';
import { describeValue } from '../games/labels';
import { plural, signed } from '../lib/text';
import { Chart, mostLines } from '../ui/Chart';
import { stepBefore } from './steps';
import { costliest, type Study } from './study';

/** The seats on the chart: all of them, or of a crowd the viewer's, the costly moves' and the dearest. */
function charted({ game, analysis: { seats } }: Study, costly: Decision[]) {
  if (seats.length <= mostLines) return seats;
  const marked = (seat: number) => Number(isOwn(game, seat) || costly.some((decision) => decision.seat === seat));
  return seats.toSorted((a, b) => marked(b.seat) - marked(a.seat) || b.cost - a.cost).slice(0, mostLines);
}

/** Each seat's running cost, with the costly moves numbered as in their list. */
export function Costs(study: Study) {
  const { game, analysis, steps, index, show } = study;
  const { decisions, unit, estimate } = analysis;
  const [title, scale, suffix] = unit === 'points' ? ['Points given away', 1, ''] : ['Chances given away', 100, '%'];
  const costly = costliest(study).flat();
  const seats = charted(study, costly);
  const losses = decisions.filter(({ seat, cost }) => cost > 0 && seats.some((line) => line.seat === seat));

  const spent = (seat: number, until: number) =>
    scale * losses.reduce((sum, loss) => sum + (loss.seat === seat && loss.seq <= until ? loss.cost : 0), 0);
  const sample = (x: number, seq: number) => ({
    x,
    name: `Step ${x + 1}`,
    values: seats.map(({ seat }) => spent(seat, seq)),
  });
  const marks = costly.map((decision, rank) => {
    const x = stepBefore(steps, decision.seq);
    return { x, y: spent(decision.seat, decision.seq), text: String(rank + 1), onPick: () => show(x, decision) };
  });

  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <small>
        Over the game, against the best moves{estimate ? ' (an estimate).' : '.'}
        {decisions.some(({ reason }) => reason?.code === 'played_to_win') &&
          ' Some went on a better chance of winning, which is no mistake.'}
        {seats !== analysis.seats && ` The chart has ${seats.length} of the ${analysis.seats.length} players.`}
      </small>
      <Chart
        title={title}
        lines={seats.map(({ seat, decisions: count, cost, luck }) => ({
          name: nameOf(game, seat),
          note: `${describeValue(cost, unit)} in ${plural(count, 'decision')}${luck === null ? '' : `, luck ${signed(luck, 1)}`}`,
        }))}
        samples={[
          sample(0, 0),
          ...losses.map(({ seq }) => sample(stepBefore(steps, seq), seq)),
          sample(steps.length - 1, game.seq),
        ]}
        ends={['Start', 'End']}
        unit={suffix}
        stepped
        marks={marks}
        now={index}
      />
    </section>
  );
}
