import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, IconButton } from './Button';
import { Icon, type IconName } from './Icon';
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

interface OpenerProps {
  title: string;
  /** The button's face. Without one it is the icon alone, named by the title. */
  face?: ComponentChildren;
  icon?: IconName;
  class?: string;
  onOpen?: () => void;
  /** A function gets the means to close the dialog. */
  children: ComponentChildren | ((close: () => void) => ComponentChildren);
}

/** A button that opens a dialog. */
export function DialogButton({ title, face, icon, onOpen, children, ...style }: OpenerProps) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const show = () => {
    setOpen(true);
    onOpen?.();
  };
  return (
    <>
      {face || !icon ? (
        <Button aria-haspopup="dialog" onPress={show} {...style}>
          {icon && <Icon name={icon} />} {face}
        </Button>
      ) : (
        <IconButton icon={icon} name={title} aria-haspopup="dialog" onPress={show} {...style} />
      )}
      {open && (
        <Dialog title={title} onClose={close}>
          {typeof children === 'function' ? (children as (close: () => void) => ComponentChildren)(close) : children}
        </Dialog>
      )}
    </>
  );
}
