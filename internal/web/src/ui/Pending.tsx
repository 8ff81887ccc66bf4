import type { ComponentChildren } from 'preact';
import { isOutage } from '../api/client';
import type { Loaded } from '../lib/load';
import { Button } from './Button';

/** Draws what has loaded, and says if that is old. Until then it draws a spinner, or the reason that it failed. */
export function Pending<T>({ of, children }: { of: Loaded<T>; children: (data: T) => ComponentChildren }) {
  if (of.data === undefined) return of.error ? <Reason of={of} /> : <Spinner />;
  return (
    <>
      {of.error && (
        <p class="notice warning" role="status">
          No connection, so this is out of date. Trying again…
        </p>
      )}
      {children(of.data)}
    </>
  );
}

/** Why a load failed, with a way to try again if that could help. */
export function Reason({ of: { error, retry } }: { of: Loaded<unknown> }) {
  return (
    <div class="stack centred empty">
      <p role="status">{error?.message}</p>
      {retry && isOutage(error) && <Button onPress={retry}>Try again</Button>}
    </div>
  );
}

export const Spinner = () => <div class="spinner" role="status" aria-label="Loading" />;
