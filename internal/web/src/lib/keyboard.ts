import { useEffect } from 'preact/hooks';
import { shortcuts } from './preferences';

let device = '';
let key = '';

/** The latest click that counted. */
let last: MouseEvent | undefined;

/** Whether the latest press was a finger's. */
export const usingTouch = (): boolean => device === 'touch';

/** Whether a click is the second of a double press: of the mouse, of one key, or of a finger in one place. */
const isEcho = ({ detail, timeStamp, x, y }: MouseEvent) =>
  detail > 1 ||
  (last &&
    timeStamp - last.timeStamp < 500 &&
    (usingTouch() ? Math.hypot(x - last.x, y - last.y) < 20 : device === 'keyboard'));

/** A double press is one press, whatever has come to lie under it, except on a control that `repeats`. */
function ignoreEcho(click: MouseEvent): void {
  const control = (click.target as Element).closest('a, button:not([aria-disabled=true])');
  if (!control) return;
  if (!isEcho(click) || control.matches(`[data-repeats=true], [data-repeats='${device}']`)) {
    last = click;
  } else {
    click.preventDefault();
    click.stopPropagation();
  }
}

/** Lets a key press the button that names it in `aria-keyshortcuts`, and notes which device is in use. */
export function listenToKeyboard(): void {
  addEventListener('click', ignoreEcho, true);
  addEventListener('input', () => (last = undefined)); // a form that has changed is sent anew
  addEventListener('pointerdown', ({ pointerType }) => (device = pointerType));
  addEventListener('keydown', (press) => {
    if (device !== 'keyboard' || key !== press.key) last = undefined;
    device = 'keyboard';
    key = press.key;
    // Enter, held a moment too long, would use up all three rolls.
    if (press.repeat && key === 'Enter') press.preventDefault();
    if (!shortcuts.value || press.repeat || press.ctrlKey || press.metaKey || press.altKey) return;
    if (document.activeElement?.matches('input:not([type=checkbox]), select') || document.querySelector('dialog[open]'))
      return;
    document.querySelector<HTMLElement>(`[aria-keyshortcuts="${CSS.escape(key.toUpperCase())}"]`)?.click();
  });
}

/** What is marked `data-next`: the control for the next move, or the heading of a result. */
export const nextStop = () => document.querySelector<HTMLElement>('[data-next="true"]');

/** A played card or a filled box takes the focus away with it. This hands it on. */
export function useFocusRescue(): void {
  useEffect(() => {
    if (device === 'keyboard' && document.activeElement === document.body) nextStop()?.focus();
  });
}
