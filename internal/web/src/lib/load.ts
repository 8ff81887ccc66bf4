import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { isOutage, lostAttempt } from '../api/client';
import { warnHere } from '../ui/notices';

export interface Loaded<T> {
  /** Together with an error, it is out of date. */
  data?: T;
  error?: Error;
  retry?: () => void;
}

/**
 * Loads again whenever `keys` change, and every `refreshMs`. What was loaded last stays until its successor arrives,
 * and outlasts an outage unless it was for other keys.
 */
export function useLoad<T>(load: () => Promise<T>, keys: unknown[], refreshMs: number | null = null): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T> & { subject?: object }>({});
  const [attempt, again] = useState({});
  const subject = useMemo(() => ({ loading: false }), keys);
  useEffect(() => {
    let wanted = true;
    const fail = (error: Error) =>
      wanted && setLoaded((last) => ({ ...(last.subject === subject && isOutage(error) && last), error }));
    const earlier = lostAttempt.peek();
    const unsubscribe = lostAttempt.subscribe((lost) => lost && lost !== earlier && fail(lost));
    subject.loading = true;
    void load()
      .finally(unsubscribe)
      .then((data) => wanted && setLoaded({ data, subject }), fail)
      .then(() => wanted && (subject.loading = false));
    return () => void (wanted = false);
  }, [subject, attempt]);
  useEffect(() => void (subject.loading || again({})), [useTick(refreshMs)]);
  const retry = () => {
    setLoaded({ ...loaded, error: undefined });
    again({});
  };
  return { data: loaded.data, error: loaded.error, retry };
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
export function usePages<T>(
  load: (cursor?: string) => Promise<Page<T>>,
  keys: unknown[],
  refreshMs?: number | null,
): Pages<T> {
  const { data: first, ...loaded } = useLoad(() => load(), keys, refreshMs);
  const [grown, setGrown] = useState<Page<T> & { from?: Page<T> }>();
  const [run] = useTask();
  const list = grown?.from === first ? (grown ?? first) : first;
  if (!list?.next_cursor) return { ...loaded, data: list?.items };
  const { items, next_cursor: cursor } = list;
  const append = (page: Page<T>) => setGrown({ ...page, items: [...items, ...page.items], from: first });
  return { ...loaded, data: items, more: () => run(() => load(cursor).then(append)) };
}

export type Task = [run: (task: () => Promise<unknown>) => void, busy: boolean];

/** Runs one task at a time, so that a second click does nothing, and shows a failure as a notice. */
export function useTask(): Task {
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
