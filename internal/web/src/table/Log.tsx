import type { Game, TableEvent } from '../api/types';
import { wordsOf } from '../games/events';
import { nextStop } from '../lib/keyboard';
import { classes } from '../lib/text';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';
import { markRead, newsOf } from './news';

interface Props {
  game: Game;
  log: TableEvent[];
}

const Lines = ({ lines, label }: { lines: TableEvent[]; label: string }) => (
  <ol class="lines" tabIndex={0} aria-label={label}>
    {lines.toReversed().map((line) => (
      <li key={line.seq} class={classes(line.news && 'important')}>
        {wordsOf(line)}
      </li>
    ))}
  </ol>
);

/** What must not be missed. It stays until it is read. */
export function News({ game, log, events }: Props & { events: TableEvent[] }) {
  const unread = newsOf(game, log, events);
  const dismiss = () => {
    (nextStop() ?? document.querySelector('main'))?.focus();
    markRead(game, log);
  };
  return (
    <div aria-live="polite">
      {unread.length > 0 && (
        <section class="news" aria-label="News">
          <Lines key={unread.at(-1)?.seq} lines={unread} label="Unread, the latest first" />
          <Button onPress={dismiss}>OK {unread.length > 1 && <small>{unread.length} items</small>}</Button>
        </section>
      )}
    </div>
  );
}

export function LogButton({ game, log, ...button }: Props & { class?: string }) {
  return (
    <DialogButton icon="log" title="Game log" class={button.class ?? 'icon-button'} onOpen={() => markRead(game, log)}>
      <Lines lines={log} label="All that happened, the latest first" />
    </DialogButton>
  );
}
