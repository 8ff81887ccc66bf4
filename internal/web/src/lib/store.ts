import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that components can follow with `useStore`. */
export class Store<T> {
  private readonly listeners = new Set<() => void>();

  constructor(private current: T) {}

  get value(): T {
    return this.current;
  }

  set(value: T): void {
    this.current = value;
    for (const listener of [...this.listeners]) listener();
  }

  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Resolves as soon as the value passes `test`. */
  until(test: (value: T) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        if (!test(this.current)) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.subscribe(check);
      check();
    });
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, setSeen] = useState(store.value);
  useLayoutEffect(() => {
    setSeen(store.value);
    return store.subscribe(() => setSeen(store.value));
  }, [store]);
  return store.value;
}

/** A store that outlives the page. Where storage is blocked or unreadable it starts from `initial`. */
export function savedStore<T>(key: string, initial: T): Store<T> {
  const read = (): T => {
    try {
      return (JSON.parse(localStorage.getItem(key) ?? 'null') as T | null) ?? initial;
    } catch {
      return initial;
    }
  };
  const store = new Store(read());
  store.subscribe(() => {
    try {
      localStorage.setItem(key, JSON.stringify(store.value));
    } catch {
      // The value still holds until the page closes.
    }
  });
  addEventListener('storage', (change) => {
    if (change.key === key) store.set(read());
  });
  return store;
}
