import type { Game } from '../api/types';
import type { Line } from '../games/log';
import { savedSignal } from '../lib/signals';
import { classes } from '../lib/text';
import { Button } from '../ui/Button';
import { DialogButton } from '../ui/Dialog';

interface Props {
  game: Game;
  log: Line[];
}

type Bookmark = Pick<Line, 'seq' | 'at'>;

/** For each of the latest games, the last line that was read. It is kept, so that a reload neither loses nor repeats news. */
const bookmarks = savedSignal<Record<string, Bookmark>>('parlor.read', {});

/** A failover can use a `seq` again, but not a time. */
const isAfter = (line: Bookmark, mark?: Bookmark) =>
  !mark || (Date.parse(line.at) - Date.parse(mark.at) || line.seq - mark.seq) > 0;

function markRead({ game, log }: Props): void {
  const last = log.at(-1);
  const others = Object.entries(bookmarks.value).filter(([id]) => id !== game.id);
  if (last) bookmarks.value = { ...Object.fromEntries(others.slice(-50)), [game.id]: { seq: last.seq, at: last.at } };
}

const Lines = ({ lines, label }: { lines: Line[]; label: string }) => (
  <ol class="lines" tabIndex={0} aria-label={label}>
    {lines.toReversed().map(({ seq, text, weight }) => (
      <li key={seq} class={classes(weight === 'news' && 'important')}>
        {text}
      </li>
    ))}
  </ol>
);

/** What must not be missed. It lies over the header, so that nothing moves under a finger, until it is read. */
export function News(props: Props) {
  const unread = props.log.filter((line) => line.weight === 'news' && isAfter(line, bookmarks.value[props.game.id]));
  return (
    <div aria-live="polite">
      {unread.length > 0 && (
        <section class="news" aria-label="News">
          <Lines key={unread.at(-1)?.seq} lines={unread} label="Unread, the latest first" />
          <Button onPress={() => markRead(props)}>
            OK {unread.length > 1 && <small>{unread.length} items</small>}
          </Button>
        </section>
      )}
    </div>
  );
}

export function LogButton(props: Props & { class?: string }) {
  return (
    <DialogButton icon="log" title="Game log" class={props.class ?? 'icon-button'} onOpen={() => markRead(props)}>
      <Lines lines={props.log} label="All that happened, the latest first" />
    </DialogButton>
  );
}
