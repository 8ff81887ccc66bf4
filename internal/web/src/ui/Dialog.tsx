import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, IconButton } from './Button';
import type { IconName } from './Icon';
import { Notices } from './notices';

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, rather than only removing it, returns the focus to the button that opened it.
    return () => element?.close();
  }, []);
  const closeOnBackdrop = (press: MouseEvent) => {
    // The dialog is also the target on its own scroll bar, and for the second half of a double click that opened it.
    if (press.target !== dialog.current || press.detail > 1) return;
    const { left, right, top, bottom } = dialog.current?.getBoundingClientRect() ?? new DOMRect();
    if (press.clientX < left || press.clientX > right || press.clientY < top || press.clientY > bottom) onClose();
  };
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={onClose} onMouseDown={closeOnBackdrop}>
      <div class="stack">
        <div class="spread">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" name="Close" onPress={onClose} />
        </div>
        {children}
      </div>
      {/* The page's own notices lie under the backdrop, out of a screen reader's reach. */}
      <Notices />
    </dialog>
  );
}

/** An icon that opens a dialog. */
export function DialogButton(props: { icon: IconName; title: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={props.icon} name={props.title} aria-haspopup="dialog" onPress={() => setOpen(true)} />
      {open && (
        <Dialog title={props.title} onClose={() => setOpen(false)}>
          {props.children}
        </Dialog>
      )}
    </>
  );
}

/** Asks before something that cannot be undone. */
export function Confirm({ action, onConfirm, ...dialog }: Props & { action: string; onConfirm: () => void }) {
  const confirm = () => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      {dialog.children}
      <div class="row end">
        <Button onPress={dialog.onClose}>Cancel</Button>
        <Button class="button danger" onPress={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
