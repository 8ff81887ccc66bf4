import { useRef, useState } from 'preact/hooks';
import type { Analysis, Decision, Game, Step } from '../api/types';
import { Board, useBoardAhead } from '../games/Board';
import { entryOf } from '../games/catalog';
import { EveryonesCounts } from '../games/Counts';
import { noteOn } from '../games/labels';
import { Places } from '../games/Places';
import { useLoad, type Loaded } from '../lib/load';
import { QuizOffer } from '../quiz/QuizOffer';
import { addresses, navigate } from '../routes';
import { Select } from '../ui/fields';
import { Pending } from '../ui/Pending';
import { Caption } from './Caption';
import { Chances } from './Chances';
import { Costs } from './Costs';
import { Lesson } from './Lesson';
import { Mistakes } from './Mistakes';
import { usePlace, useViewpoint } from './place';
import { Record } from './Record';
import { eventsTo, loadSteps } from './steps';
import { loadAnalysis } from './study';
import { Transport } from './Transport';

function Performance({ game, steps, loaded }: { game: Game; steps: Step[]; loaded: Loaded<Analysis> }) {
  const analysis = loaded.data;
  const viewpoint = useViewpoint(game);
  const { index, goTo, mistake, animated } = usePlace(steps, analysis?.decisions);
  const screen = useRef<HTMLDivElement>(null);
  // As the Transport's key, this stops the playback.
  const [jumps, setJumps] = useState(0);

  /** It is a new entry in the history, so that Back returns to the list. */
  const show = (next: number, decision?: Decision) => {
    const query = new URLSearchParams({ step: String(next + 1) });
    if (decision) query.set('move', String(analysis?.decisions.indexOf(decision)));
    // From anyone else's viewpoint, the cards in question would be face down.
    if (viewpoint.value !== 'all') query.set('as', String(decision?.seat ?? viewpoint.value));
    navigate(`?${query}`);
    setJumps(jumps + 1);
    screen.current?.focus({ preventScroll: true });
  };
  const step = steps[index];
  const events = eventsTo(steps, index);
  const study = analysis && { game, analysis, steps, index, show };

  return (
    <>
      <div class="screen" ref={screen} tabIndex={-1}>
        {step && (
          <Board
            game={step.game}
            events={events}
            event={animated ? step.event : undefined}
            status={
              analysis && mistake ? (
                <Lesson game={step.game} decision={mistake} unit={analysis.unit} />
              ) : (
                <Caption game={step.game} events={events} />
              )
            }
          />
        )}
        <Transport key={jumps} steps={steps} index={index} goTo={goTo} />
      </div>
      {!entryOf(game.kind).open && (
        <div class="viewpoint">
          <Select label="Watch as" {...viewpoint} />
        </div>
      )}
      <div class="notes">
        <div class="stack">
          <QuizOffer gameId={game.id}>Look for better moves yourself, before you read them here.</QuizOffer>
          {study && <Chances {...study} />}
          {!study && !loaded.error && <small class="centred">Weighing every move…</small>}
          <Pending of={{ ...loaded, data: study }}>{(ready) => <Mistakes {...ready} />}</Pending>
        </div>
        <div class="stack">
          {study && <Costs {...study} />}
          <section class="panel stack">
            <h2>The result</h2>
            <Places game={game} noteOf={(sitter) => noteOn(game, sitter)} />
            <EveryonesCounts game={game} />
          </section>
          <section class="panel stack">
            <h2>The record</h2>
            <Record game={game} />
            <a class="button" href={addresses.table(game.table_id)}>
              Go to the table
            </a>
          </section>
        </div>
      </div>
    </>
  );
}

/** A finished game's board and playback, over its analysis. The board does not wait for the analysis. */
export function Theatre({ game }: { game: Game }) {
  const { id } = game;
  useBoardAhead(game.kind);
  const viewpoint = useViewpoint(game).value;
  const analysis = useLoad(() => loadAnalysis(id), [id]);
  return (
    <Pending of={useLoad(() => loadSteps(id, viewpoint), [id, viewpoint])}>
      {(steps) => <Performance game={game} steps={steps} loaded={analysis} />}
    </Pending>
  );
}
