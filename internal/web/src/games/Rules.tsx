import { useKind } from '../api/kinds';
import type { Kind, Options } from '../api/types';
import { duration, sentences } from '../lib/text';
import { DialogButton } from '../ui/Dialog';
import { Pending } from '../ui/Pending';
import { entryOf } from './catalog';

/** What a table's clock does, for wherever it is set or shown. The server gives the figures when they matter. */
export function describeClock(kind: Kind, seconds: number | null): string {
  const { timeOut } = entryOf(kind);
  if (seconds && timeOut) return `After ${duration(seconds)}, ${timeOut}.`;
  const rule = seconds
    ? `After ${duration(seconds)}, a bot plays the turn. Missing turn after turn forfeits the game.`
    : 'Nobody is hurried. Whoever is kept waiting may call the clock, and a bot then stands in.';
  return `${rule} A win that a bot played for you does not count.`;
}

function Paragraphs({ kind }: { kind: Kind }) {
  return <Pending of={useKind(kind)}>{({ rules }) => rules.map((rule) => <p key={rule}>{rule}</p>)}</Pending>;
}

interface Props {
  kind: Kind;
  options?: Options;
  /** A live table's `move_seconds`. */
  clock?: number | null;
}

export function Rules({ kind, options, clock }: Props) {
  const { name, describeOptions } = entryOf(kind);
  const house = sentences(options && describeOptions(options), clock !== undefined && describeClock(kind, clock));
  return (
    <DialogButton icon="help" title={`Rules of ${name}`}>
      <Paragraphs kind={kind} />
      {house && (
        <p>
          <b>At this table.</b> {house}
        </p>
      )}
    </DialogButton>
  );
}
