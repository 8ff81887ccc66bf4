import type { ComponentType, JSX } from 'preact';
import { useLoad } from '../lib/load';
import { Button } from './Button';
import { Spinner } from './Pending';

export interface Lazy<P> {
  (props: P): JSX.Element;
  /** Fetches its code now. A failure shows when it is drawn. */
  preload: () => void;
}

/** A component whose code is fetched when it is first drawn, which keeps the first load small. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): Lazy<P> {
  let Loaded: ComponentType<P> | undefined;
  const fetch = async () => void (Loaded ??= await load());
  function Lazy(props: P) {
    const { error } = useLoad(fetch, []);
    if (Loaded) return <Loaded {...props} />;
    if (!error) return <Spinner />;
    // A browser remembers a failed import, and a new release has other files.
    return (
      <div class="stack centred empty" role="alert">
        This could not be loaded. The connection may be down, or the Parlor has been updated.
        <Button onPress={() => location.reload()}>Reload</Button>
      </div>
    );
  }
  return Object.assign(Lazy, { preload: () => void fetch().catch(() => {}) });
}
