import type { ComponentChildren } from 'preact';
import { Refusal } from '../api/client';
import { Button } from '../ui/Button';
import { Page, Trouble } from '../ui/Page';

/** A screen of a quiz that shows no board. */
export function Interlude({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <Page title={title} class="narrow">
      <div class="panel stack centred">
        <h1>{title}</h1>
        {children}
      </div>
    </Page>
  );
}

/** The address holds the quiz's place, so a reload goes on from there. */
export function Failure({ error }: { error: Error }) {
  if (error instanceof Refusal && (error.status === 400 || error.status === 404)) {
    return <Trouble title="Cannot show that game">{error.message}</Trouble>;
  }
  return (
    <Interlude title="Could not load that">
      <p>{error.message}</p>
      <Button class="button primary" onPress={() => location.reload()}>
        Reload
      </Button>
    </Interlude>
  );
}
