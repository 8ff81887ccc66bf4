import type { ComponentChildren } from 'preact';
import { Rules } from '../games/Rules';
import { useLoad } from '../lib/load';
import { Button } from '../ui/Button';
import { GamePage } from '../ui/Page';
import { Spinner } from '../ui/Pending';
import { Attempt } from './Attempt';
import { Failure } from '../ui/Failure';
import { Interlude } from './Interlude';
import { useProgress, type Progress } from './progress';
import { loadPosition, type Questions } from './questions';

interface Props {
  questions: Questions;
  /** How many there are, if that is known from the start. */
  total?: number;
  /** What to say if there is none. */
  none: string;
  /** Where to go afterwards. */
  children: ComponentChildren;
}

function Score({ progress, children }: Props & { progress: Progress }) {
  const { found, tried, restart } = progress;
  return (
    <Interlude title={tried > 0 ? `${found} of ${tried} right` : 'That was all'}>
      <p>{tried > 0 ? 'Only a first try counts, and a good move counts like the best.' : 'You tried no move.'}</p>
      <Button class="button primary" onPress={restart}>
        Start over
      </Button>
      {children}
    </Interlude>
  );
}

function Current(props: Props & { progress: Progress }) {
  const { questions, total, none, progress, children } = props;
  const { data: position, ...loaded } = useLoad(async () => {
    const question = await questions(progress.index);
    return question ? loadPosition(question) : null;
  }, []);
  if (loaded.error) return <Failure title="Cannot show that game" of={loaded} />;
  if (position === null && progress.index > 0) return <Score {...props} />;
  if (position === null) {
    return (
      <Interlude title="No mistakes">
        <p>{none}</p>
        {children}
      </Interlude>
    );
  }
  const title = `Try again: ${progress.index + 1}${total ? ` of ${total}` : ''}`;
  return (
    <GamePage
      title={title}
      heading={position ? title : 'Try again'}
      class="quiz"
      tools={position && <Rules kind={position.game.kind} options={position.game.options} />}
    >
      {position ? <Attempt position={position} progress={progress} /> : <Spinner />}
    </GamePage>
  );
}

/** Sets the questions one by one, and counts the good answers. */
export function Quiz(props: Props) {
  const progress = useProgress();
  const Screen = progress.stopped ? Score : Current;
  return <Screen key={progress.index} {...props} progress={progress} />;
}
