import type { Game, Step } from '../api/types';
import { isYou, nameOf, sidesOf } from '../games/common';
import { label, sentences } from '../lib/text';
import { Button } from '../ui/Button';
import { Chart } from '../ui/Chart';
import { eventsTo, stepAt } from './steps';
import type { Study } from './study';

const percent = (chance: number) => `${Math.round(chance * 100)}%`;

function sideName(game: Game, seat: number): string {
  const team = game.seats[seat]?.team;
  return team ? `${label(team)} team` : nameOf(game, seat);
}

/** The move that led to a step, and the cards that it brought. */
function causeOf(steps: Step[], index: number): string {
  const events = eventsTo(steps, index);
  const moveAt = events.findLastIndex(({ minor }) => !minor);
  return sentences(...events.slice(moveAt).map(({ text }) => text));
}

function TurningPoint({ game, analysis, steps, show }: Study) {
  if (!analysis.turning_point) return null;
  const { seat, seq, before, after } = analysis.turning_point;
  const index = stepAt(steps, seq);
  const whose = isYou(game, seat) && !game.seats[seat]?.team ? 'Your' : `${sideName(game, seat)}’s`;
  return (
    <Button class="entry" onPress={() => show(index)}>
      <span class="marker gold" aria-hidden="true">
        ★
      </span>
      <span class="text">
        <small>The turning point</small>
        <b>{causeOf(steps, index)}</b>
        <small>
          {whose} chance rose from {percent(before)} to {percent(after)}.
        </small>
      </span>
    </Button>
  );
}

/** Each side's chance of winning as the game went. A game for one has none. */
export function Chances(study: Study) {
  const { game, analysis, steps, index, show } = study;
  if (analysis.win_chances.length === 0) return null;
  const sides = sidesOf(game.seats);
  const samples = analysis.win_chances.map(({ seq, seats }) => {
    const x = stepAt(steps, seq);
    return { x, name: `Step ${x + 1}`, values: sides.map(({ seat }) => 100 * (seats[seat] ?? 0)) };
  });
  const turn = analysis.turning_point;
  const x = stepAt(steps, turn?.seq ?? 0);
  return (
    <section class="panel stack">
      <h2>Chance of winning</h2>
      <Chart
        title="Chance of winning"
        lines={sides.map(({ seat, team }) => ({
          name: sideName(game, seat),
          colour: team ? `var(--${team}-team)` : undefined,
        }))}
        samples={samples}
        ends={['Start', 'End']}
        unit="%"
        stepped
        marks={turn ? [{ x, y: 100 * turn.after, text: '★', gold: true, onPick: () => show(x) }] : []}
        now={index}
      />
      <TurningPoint {...study} />
    </section>
  );
}
