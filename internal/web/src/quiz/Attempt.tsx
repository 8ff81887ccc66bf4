import type { Move } from 'parlor-client';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Suggestion } from '../api/types';
import { Board } from '../games/Board';
import { entryOf } from '../games/catalog';
import { nameOf, type Controls } from '../games/common';
import { describeMove } from '../games/labels';
import { isMistake } from '../replay/study';
import { Button } from '../ui/Button';
import type { Progress } from './progress';
import type { Position } from './questions';
import { Verdict, type Answer } from './Verdict';

/** The hint lists each move once, though a board may have several ways to make it. Their words are the same. */
const answerOf = ({ game, hint }: Position, move: Move): Answer | undefined =>
  hint.moves.find(
    (listed) => listed.action === move.action && describeMove(listed, game) === describeMove(move as Suggestion, game),
  );

/** A position on its game's own board, whose moves go to the hint and never to the server. */
export function Attempt({ position, progress }: { position: Position; progress: Progress }) {
  const [{ step, answer }, setTry] = useState<{ step?: Move; answer?: Answer }>({});
  const game = entryOf(position.game.kind).rehearse?.(position.game, step) ?? position.game;
  const controls: Controls = {
    can: (action) => game.actions.includes(action),
    move: (move) => {
      const found = answerOf(position, move);
      setTry(found ? { step, answer: found } : { step: move });
      if (found) progress.mark(!isMistake(found));
      return Promise.resolve();
    },
  };

  // The control that was pressed is gone or off. Next is described by the verdict, so a screen reader says that.
  const screen = useRef<HTMLDivElement>(null);
  const verdict = useId();
  useLayoutEffect(() => {
    (screen.current?.querySelector<HTMLElement>('.onward .primary') ?? screen.current)?.focus();
  }, [answer]);

  const question = (
    <div class="turn">
      <p>
        <b class="name mine">Find the best move</b>
        <small class="name">{nameOf(game, position.decision.seat)} went wrong here.</small>
      </p>
      <Button class="button compact" onPress={progress.next}>
        Skip
      </Button>
    </div>
  );
  return (
    <div class="screen" ref={screen} tabIndex={-1}>
      <Board
        game={game}
        events={[]}
        controls={answer ? undefined : controls}
        status={answer ? <Verdict id={verdict} answer={answer} {...position} /> : question}
      />
      {answer && (
        <div class="row fill onward">
          <Button onPress={progress.stop}>Finish</Button>
          <Button onPress={() => setTry({})}>Try once more</Button>
          <Button class="button primary" aria-describedby={verdict} onPress={progress.next}>
            Next
          </Button>
        </div>
      )}
    </div>
  );
}
