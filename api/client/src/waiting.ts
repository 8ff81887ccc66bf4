/** Resolves after `ms`, or as soon as `signal` aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', finish);
  });
}

/** The wait after so many earlier failures. Its random part keeps a restarted server from meeting everyone at once. */
export const backoff = (failures: number): number => Math.min(200 * 2 ** failures, 2000) * (1 + Math.random());
