import { useLayoutEffect, useState } from 'preact/hooks';
import type { Step } from '../api/types';
import { dwell } from '../table/pace';
import { IconButton } from '../ui/Button';

export interface Position {
  steps: Step[];
  index: number;
  goTo: (index: number) => void;
}

/** Time to take in a step, on top of its animation. */
const readingTime = 450;

/** Step, play and scrub. */
export function Transport({ steps, index, goTo }: Position) {
  const [playing, setPlaying] = useState(false);
  const last = steps.length - 1;
  // An ordinary effect would cancel the timer a frame late, and it could step on after a pause.
  useLayoutEffect(() => {
    const step = steps[index];
    if (index === last) setPlaying(false);
    if (!playing || !step || index === last) return;
    const timer = setTimeout(() => goTo(index + 1), readingTime + dwell(step, 0));
    return () => clearTimeout(timer);
  }, [playing, index]);

  const seek = (next: number) => {
    setPlaying(false);
    goTo(next);
  };
  const togglePlay = () => {
    if (index === last) goTo(0);
    setPlaying(!playing);
  };
  return (
    <div class="panel transport" role="group" aria-label="Playback">
      <IconButton icon="first" name="First step" off={index === 0} onPress={() => seek(0)} />
      <IconButton icon="back" name="Step back" repeats off={index === 0} onPress={() => seek(index - 1)} />
      <IconButton
        class="button primary"
        icon={playing ? 'pause' : 'play'}
        name={playing ? 'Pause' : 'Play'}
        onPress={togglePlay}
      />
      <IconButton icon="next" name="Step forward" repeats off={index === last} onPress={() => seek(index + 1)} />
      <IconButton icon="last" name="Last step" off={index === last} onPress={() => seek(last)} />
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${index + 1} of ${steps.length}`}
        min={0}
        max={last}
        value={index}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <small>
        {index + 1} / {steps.length}
      </small>
    </div>
  );
}
