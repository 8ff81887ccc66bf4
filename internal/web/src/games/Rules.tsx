import { useKind } from '../api/kinds';
import type { Kind, Options } from '../api/types';
import { sentences } from '../lib/text';
import { DialogButton } from '../ui/Dialog';
import { Pending } from '../ui/Pending';
import { kindName } from './catalog';
import { describeClock } from './clock';
import { describeOptions } from './OptionFields';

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
  const house = sentences(options && describeOptions(options), clock !== undefined && describeClock(kind, clock));
  return (
    <DialogButton icon="help" title={`Rules of ${kindName(kind)}`}>
      <Paragraphs kind={kind} />
      {house && (
        <p>
          <b>At this table.</b> {house}
        </p>
      )}
    </DialogButton>
  );
}
