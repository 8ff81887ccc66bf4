import { api, ok } from '../api/client';
import { useKind } from '../api/kinds';
import { hasRealDice } from '../api/tables';
import type { Kind, Options } from '../api/types';
import { useLoad } from '../lib/load';
import { duration } from '../lib/text';
import { DialogButton } from '../ui/Dialog';
import { Pending } from '../ui/Pending';
import { kindName } from './catalog';

/** What a table's clock does, for wherever it is set or shown. */
export function ClockRule({ kind, options, seconds }: { kind: Kind; options?: Options; seconds: number | null }) {
  const info = useKind(kind).data;
  if (options && hasRealDice(options)) return null;
  return <>{seconds ? info?.with_clock : info?.without_clock}</>;
}

function Paragraphs({ kind, options }: Props) {
  const query = { kind, options: JSON.stringify(options) };
  const page = useLoad(() => ok(api.GET('/v1/kinds', { params: { query } })), [kind, query.options]);
  return <Pending of={page}>{({ items }) => items[0]?.rules.map((rule) => <p key={rule}>{rule}</p>)}</Pending>;
}

interface Props {
  kind: Kind;
  options?: Options;
  /** A live table's `move_seconds`. */
  clock?: number | null;
}

export function Rules({ kind, options, clock }: Props) {
  return (
    <DialogButton icon="help" title={`Rules of ${kindName(kind)}`}>
      <Paragraphs kind={kind} options={options} />
      {clock !== undefined && (
        <p>
          {clock && `The clock gives ${duration(clock)}. `}
          <ClockRule kind={kind} options={options} seconds={clock} />
        </p>
      )}
    </DialogButton>
  );
}
