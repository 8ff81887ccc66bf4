import type { ComponentChildren } from 'preact';

/** Figures under their names. */
export function Stats({ of }: { of: Record<string, ComponentChildren> }) {
  return (
    <dl class="stats">
      {Object.entries(of).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure ?? '–'}</dd>
        </div>
      ))}
    </dl>
  );
}
