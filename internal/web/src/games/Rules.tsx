import { useKind } from '../api/kinds';
import { hasRealDice } from '../api/tables';
import type { Kind, Options } from '../api/types';
import { duration, sentences } from '../lib/text';
import { DialogButton } from '../ui/Dialog';
import { Pending } from '../ui/Pending';
import { entryOf } from './catalog';

/** What a table's clock does, for wherever it is set or shown. */
export function ClockRule({ kind, options, seconds }: { kind: Kind; options?: Options; seconds: number | null }) {
  const info = useKind(kind).data;
  if (options && hasRealDice(options)) return null;
  return <>{seconds ? info?.with_clock : info?.without_clock}</>;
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
  const house = sentences(
    options && describeOptions(options),
    clock ? `The clock gives ${duration(clock)}.` : undefined,
  );
  return (
    <DialogButton icon="help" title={`Rules of ${name}`}>
      <Paragraphs kind={kind} />
      {(house || clock === null) && (
        <p>
          <b>At this table.</b> {house}{' '}
          {clock !== undefined && <ClockRule kind={kind} options={options} seconds={clock} />}
        </p>
      )}
    </DialogButton>
  );
}
