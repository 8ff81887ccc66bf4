import { useEffect, useState } from 'preact/hooks';

/** The server's time at the moment when `performance.now()` was zero. */
let origin = Date.now() - performance.now();

/** Learns the server's time from an answer, since the device's own may be wrong. It lags by up to a second. */
export function setClockBy(answer: Response): void {
  origin = Date.parse(answer.headers.get('Date') ?? '') - performance.now() || origin;
}

/** A time of the server's, as a reading of `performance.now()`. */
export const localTime = (time: string): number => Date.parse(time) - origin;

const longestTimeout = 2 ** 31 - 1;

/** Whether a time has come. No event marks it, so this redraws by itself. */
export function usePassed(time: string | null): boolean {
  const [, redraw] = useState({});
  const wait = time === null ? Infinity : localTime(time) - performance.now();
  useEffect(() => {
    if (wait <= 0 || wait > longestTimeout) return;
    const timer = setTimeout(() => redraw({}), wait);
    return () => clearTimeout(timer);
  }, [wait]);
  return wait <= 0;
}
