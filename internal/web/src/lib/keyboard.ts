import { useEffect } from 'preact/hooks';
import { shortcuts } from './preferences';

let device = '';

/** Whether the latest press was a finger's. */
export const usingTouch = (): boolean => device === 'touch';

/** Lets a key press the button that names it in `aria-keyshortcuts`, and notes which device is in use. */
export function listenToKeyboard(): void {
  addEventListener('pointerdown', ({ pointerType }) => (device = pointerType));
  addEventListener('keydown', (press) => {
    device = 'keyboard';
    // Enter, held a moment too long, would use up all three rolls.
    if (press.repeat && press.key === 'Enter') press.preventDefault();
    if (!shortcuts.value || press.repeat || press.ctrlKey || press.metaKey || press.altKey) return;
    if (document.activeElement?.matches('input:not([type=checkbox]), select') || document.querySelector('dialog[open]'))
      return;
    document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(press.key.toUpperCase())}"]`)?.click();
  });
}

/** A played card or a filled box takes the focus away with it. This hands it to the control marked `data-next`. */
export function useFocusRescue(): void {
  useEffect(() => {
    if (device === 'keyboard' && document.activeElement === document.body) {
      document.querySelector<HTMLElement>('[data-next="true"]')?.focus();
    }
  });
}
