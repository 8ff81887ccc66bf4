import { isOutage } from '../api/client';
import type { Loaded } from '../lib/load';
import { Page, Trouble } from './Page';
import { Reason } from './Pending';

/** A page whose subject did not load. Only a refusal gets the `title`, since an outage says nothing of the subject. */
export function Failure({ title, of }: { title: string; of: Loaded<unknown> }) {
  if (!isOutage(of.error)) return <Trouble title={title}>{of.error?.message ?? ''}</Trouble>;
  return (
    <Page title="Could not load that" class="narrow">
      <div class="panel stack centred">
        <h1>Could not load that</h1>
        <Reason of={of} />
      </div>
    </Page>
  );
}
