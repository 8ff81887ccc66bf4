import { computed, effect, signal, untracked } from '@preact/signals';

/** Whether this tab is in view. */
export const visible = signal(!document.hidden);

document.addEventListener('visibilitychange', () => (visible.value = !document.hidden));

/** Runs `task` while the signals that `wanted` reads give a value, and afresh when they change. Returns its end. */
export function whenever(wanted: () => unknown, task: (stop: AbortSignal) => void): () => void {
  const condition = computed(wanted);
  return effect(() => {
    if (!condition.value) return;
    const ending = new AbortController();
    untracked(() => task(ending.signal));
    return () => ending.abort();
  });
}
