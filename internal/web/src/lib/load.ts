import { useEffect, useRef, useState } from 'preact/hooks';
import { warn } from '../ui/notices';

export interface Loaded<T> {
  data?: T;
  error?: Error;
}

/** Loads again whenever `keys` change. What was loaded last stays until its successor arrives. */
export function useLoad<T>(load: () => Promise<T>, keys: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setLoaded({ data }),
      (error: Error) => wanted && setLoaded({ error }),
    );
    return () => void (wanted = false);
  }, keys);
  return loaded;
}

/** Runs one task at a time, so that a second click does nothing, and shows a failure as a notice. */
export function useTask(): [run: (task: () => Promise<unknown>) => void, busy: boolean] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const mark = (value: boolean) => setBusy((running.current = value));
  const run = (task: () => Promise<unknown>) => {
    if (running.current) return;
    mark(true);
    void task()
      .catch(warn)
      .finally(() => mark(false));
  };
  return [run, busy];
}

/** A number that grows every `ms` while the page is visible. */
export function useTick(ms: number): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setTick((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return tick;
}
