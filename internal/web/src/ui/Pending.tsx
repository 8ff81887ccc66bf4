import type { ComponentChildren } from 'preact';
import type { Loaded } from '../lib/load';

/** Draws what has loaded; until then a spinner, or the reason that it failed. */
export function Pending<T>({ of, children }: { of: Loaded<T>; children: (data: T) => ComponentChildren }) {
  if (of.data !== undefined) return <>{children(of.data)}</>;
  return of.error ? <p class="empty">{of.error.message}</p> : <Spinner />;
}

export const Spinner = () => <div class="spinner" role="status" aria-label="Loading" />;
