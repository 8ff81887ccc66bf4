import type { ComponentChildren } from 'preact';
import { Page } from '../ui/Page';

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
