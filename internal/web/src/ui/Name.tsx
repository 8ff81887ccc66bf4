import { shortFormsOf, type Named } from '../lib/names';

/** The styles draw these, so that the page's text holds a name once, and whole. */
function Forms({ of: [form, ...shorter] }: { of: string[] }) {
  if (shorter.length === 0) return <span class="name" aria-hidden="true" data-form={form} />;
  return (
    <span class="name forms" aria-hidden="true">
      <Forms of={shorter} />
      <span data-form={form} />
    </span>
  );
}

interface Props {
  name: string;
  among: Named;
  /** Words that hold the name and stay whole, such as "Ada’s turn". */
  within?: string;
}

/** A name for a tight place, in the longest form that fits and tells it apart. */
export function Name({ name, among, within = name }: Props) {
  return (
    <span class="name forms">
      <Forms of={shortFormsOf(name, among).map((form) => within.replace(name, () => form))} />
      <span>{within}</span>
    </span>
  );
}
