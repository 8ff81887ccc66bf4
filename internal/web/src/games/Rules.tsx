import { useKind } from '../api/kinds';
import type { Kind, Options } from '../api/types';
import { DialogButton } from '../ui/Dialog';
import { Pending } from '../ui/Pending';
import { kindName } from './catalog';
import { describeOptions } from './OptionFields';

function Paragraphs({ kind }: { kind: Kind }) {
  return <Pending of={useKind(kind)}>{({ rules }) => rules.map((rule) => <p key={rule}>{rule}</p>)}</Pending>;
}

export function Rules({ kind, options }: { kind: Kind; options?: Options }) {
  const house = options && describeOptions(options);
  return (
    <DialogButton icon="help" title={`Rules of ${kindName(kind)}`}>
      <Paragraphs kind={kind} />
      {house && <small>At this table: {house}</small>}
    </DialogButton>
  );
}
