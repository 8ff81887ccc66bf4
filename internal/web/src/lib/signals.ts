import { signal, type Signal } from '@preact/signals';

/** A signal that outlives the page. Where storage is blocked or unreadable it starts from `initial`. */
export function savedSignal<T>(key: string, initial: T): Signal<T> {
  const read = (): T => {
    try {
      return (JSON.parse(localStorage.getItem(key) ?? 'null') as T | null) ?? initial;
    } catch {
      return initial;
    }
  };
  const saved = signal(read());
  saved.subscribe((value) => {
    try {
      // This also runs at once, and a default that nobody chose must not be saved.
      if (JSON.stringify(value) !== JSON.stringify(read())) localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The value still holds until the page closes.
    }
  });
  addEventListener('storage', (change) => {
    if (change.key === key) saved.value = read();
  });
  return saved;
}
