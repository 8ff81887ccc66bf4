import { api, byId, ok } from '../api/client';
import type { Analysis, Decision, Game } from '../api/types';
import { describeMove, describeValue } from '../games/narrate';
import { useLoad } from '../lib/load';
import { plural } from '../lib/text';
import { Button } from '../ui/Button';
import { Pending } from '../ui/Pending';
import { CostChart, mostLines, Stroke } from './CostChart';
import { stepBefore } from './steps';
import type { Position } from './Transport';

type Props = Position & { game: Game };

/** The dearest few decisions, leaving out those whose cost would be shown as zero. */
function costliest({ decisions, unit }: Analysis): Decision[] {
  return decisions
    .filter(({ cost }) => describeValue(cost, unit) !== describeValue(0, unit))
    .sort((a, b) => b.cost - a.cost)
    .slice(0, 5);
}

/** The seats on the chart: all of them, or of a crowd those that gave most away, the costly moves' first. */
function charted({ seats }: Analysis, costly: Decision[]): Analysis['seats'] {
  if (seats.length <= mostLines) return seats;
  const marked = (seat: number) => Number(costly.some((decision) => decision.seat === seat));
  return seats.toSorted((a, b) => marked(b.seat) - marked(a.seat) || b.cost - a.cost).slice(0, mostLines);
}

const signed = (value: number) => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(1)}`;

function Findings({ analysis, game, steps, index, goTo }: Props & { analysis: Analysis }) {
  const { unit, estimate } = analysis;
  const costly = costliest(analysis);
  const seats = charted(analysis, costly);
  const show = (seq: number) => {
    goTo(stepBefore(steps, seq));
    scrollTo(0, 0);
  };
  return (
    <>
      <small>
        {unit === 'points' ? 'Points' : 'Chance to win'} given away over the game, against the best moves
        {estimate ? ' (an estimate).' : '.'}
        {seats !== analysis.seats &&
          ` The chart has the ${seats.length} costliest of ${analysis.seats.length} players.`}
      </small>
      <CostChart
        game={game}
        analysis={{ ...analysis, seats }}
        costly={costly}
        now={steps[index]?.event.seq ?? 0}
        onPick={show}
      />
      <ul class="columns legend">
        {seats.map(({ seat, decisions, cost, luck }, line) => (
          <li key={seat}>
            <Stroke line={line} />
            <b class="name">{game.seats[seat]?.name}</b>
            <small>
              {describeValue(cost, unit)} in {plural(decisions, 'decision')}
              {luck !== null && `, luck ${signed(luck)}`}
            </small>
          </li>
        ))}
      </ul>
      <h3>Costly moves</h3>
      {costly.length === 0 && <p class="empty">None. Nobody put a foot wrong.</p>}
      <ol class="entries">
        {costly.map(({ seq, seat, move, best, cost }, rank) => {
          const before = steps[stepBefore(steps, seq)]?.game;
          return (
            <li key={seq}>
              <Button class="entry" onPress={() => show(seq)}>
                <span class="marker">{rank + 1}</span>
                <span class="text">
                  <small class="name">{game.seats[seat]?.name}</small>
                  <b>{describeMove(move, before)}</b>
                  <small>Better: {describeMove(best, before)}</small>
                </span>
                <span class="tag">−{describeValue(cost, unit)}</span>
              </Button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

export function AnalysisPanel(props: Props) {
  const { id } = props.game;
  return (
    <section class="panel stack">
      <h2>Analysis</h2>
      <Pending of={useLoad(() => ok(api.GET('/v1/games/{id}/analysis', byId(id))), [id])}>
        {(analysis) => <Findings {...props} analysis={analysis} />}
      </Pending>
    </section>
  );
}
