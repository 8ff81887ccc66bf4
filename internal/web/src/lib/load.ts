import { useEffect, useRef, useState } from 'preact/hooks';
import { warnHere } from '../ui/notices';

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

export interface Pages<T> extends Loaded<T[]> {
  /** Appends the next page. It is absent after the last. */
  more?: () => void;
}

interface Page<T> {
  items: T[];
  next_cursor: string | null;
}

/** A list that grows by a page at a time, and starts again when `keys` change. */
export function usePages<T>(load: (cursor?: string) => Promise<Page<T>>, keys: unknown[]): Pages<T> {
  const { data: first, error } = useLoad(() => load(), keys);
  const [grown, setGrown] = useState<Page<T> & { from?: Page<T> }>();
  const [run] = useTask();
  const list = grown?.from === first ? (grown ?? first) : first;
  if (!list?.next_cursor) return { data: list?.items, error };
  const { items, next_cursor: cursor } = list;
  const append = (page: Page<T>) => setGrown({ ...page, items: [...items, ...page.items], from: first });
  return { data: items, more: () => run(() => load(cursor).then(append)) };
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
      .catch(warnHere())
      .finally(() => mark(false));
  };
  return [run, busy];
}

/** A number that grows every `ms` while the page is visible, or never for null. */
export function useTick(ms: number | null): number {
  const [tick, setTick] = useState(0);
  useEffect(() => {
    if (ms === null) return;
    const timer = setInterval(() => document.hidden || setTick((count) => count + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return tick;
}
