import { signal } from '@preact/signals';
import { classes } from '../lib/text';
import { path } from '../routes';
import { Icon } from './Icon';

interface Notice {
  text: string;
  warning: boolean;
}

const notice = signal<Notice | null>(null);
let timer: number | undefined;

function show(next: Notice): void {
  notice.value = next;
  clearTimeout(timer);
  timer = setTimeout(() => (notice.value = null), next.warning ? 8000 : 3000);
}

export const inform = (text: string): void => show({ text, warning: false });

/** Shows a refusal, or any other failure, in the words that came with it. */
export const warn = (problem: unknown): void =>
  show({ text: problem instanceof Error ? problem.message : String(problem), warning: true });

/** Gives a `warn` for work that begins now, which is silent once its screen has been left. */
export function warnHere(): (problem: unknown) => void {
  const here = path.peek();
  return (problem) => path.peek() === here && warn(problem);
}

export function withdrawWarning(): void {
  if (notice.peek()?.warning) notice.value = null;
}

// A warning is about its screen. Word of a success is often meant for the next.
path.subscribe(withdrawWarning);

export function Notices() {
  const shown = notice.value;
  return (
    <div class="notices" role="alert">
      {shown && (
        <p class={classes('notice', shown.warning && 'warning')}>
          <Icon name={shown.warning ? 'alert' : 'check'} />
          {shown.text}
        </p>
      )}
    </div>
  );
}
