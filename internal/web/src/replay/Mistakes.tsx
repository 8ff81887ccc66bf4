import type { Decision } from '../api/types';
import { isOwn } from '../games/common';
import { describeMove, describeValue } from '../games/labels';
import { label } from '../lib/text';
import { Button } from '../ui/Button';
import { deciderOf } from './Lesson';
import { stepBefore } from './steps';
import { costliest, type Study } from './study';

function List({ game, analysis, steps, show, of, from }: Study & { of: Decision[]; from: number }) {
  if (of.length === 0) return <small>None worth a mention.</small>;
  return (
    <ol class="entries">
      {of.map((decision, rank) => {
        const index = stepBefore(steps, decision.seq);
        const before = steps[index]?.game ?? game;
        return (
          <li key={rank}>
            <Button class="entry" onPress={() => show(index, decision)}>
              <span class="marker">{from + rank}</span>
              <span class="text">
                <small class="name">
                  {label(decision.grade)} · {deciderOf(game, decision)}
                </small>
                <b>{describeMove(decision.move, before)}</b>
                <small>Better: {describeMove(decision.best, before)}</small>
              </span>
              <span class="tag">−{describeValue(decision.cost, analysis.unit)}</span>
            </Button>
          </li>
        );
      })}
    </ol>
  );
}

export function Mistakes(study: Study) {
  const { game } = study;
  const [own, others] = costliest(study);
  const played = game.seats.some(({ seat }) => isOwn(game, seat));
  const hadCompany = game.seats.some(({ seat }) => !isOwn(game, seat));
  return (
    <section class="panel stack">
      <h2>Costly moves</h2>
      {played && hadCompany && <h3>Yours</h3>}
      {played && <List {...study} of={own} from={1} />}
      {played && hadCompany && <h3>Everyone else’s</h3>}
      {hadCompany && <List {...study} of={others} from={own.length + 1} />}
    </section>
  );
}
