import { Store, useStore } from '../lib/store';
import { classes } from '../lib/text';
import { Icon } from './Icon';

interface Notice {
  text: string;
  warning: boolean;
}

const notice = new Store<Notice | null>(null);
let timer: number | undefined;

function show(next: Notice): void {
  notice.set(next);
  clearTimeout(timer);
  timer = setTimeout(() => notice.set(null), next.warning ? 8000 : 3000);
}

export const inform = (text: string): void => show({ text, warning: false });

/** Shows a refusal, or any other failure, in the words that came with it. */
export const warn = (problem: unknown): void =>
  show({ text: problem instanceof Error ? problem.message : String(problem), warning: true });

export function Notices() {
  const shown = useStore(notice);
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
