import { type ReactNode, useEffect, useId, useRef } from 'react';
import { doubleEntry } from '../shell/back';
import './Dialog.css';

interface DialogProps {
  readonly title: string;
  /**
   * For a game or a long job: the content sets the size and brings its own button that calls `close`, and a click
   * outside does not end it. Otherwise it is a padded sheet with a Close button.
   */
  readonly immersive?: boolean;
  readonly children: ReactNode | ((close: () => void) => ReactNode);
  /** Called once it has closed, by Escape or Back too, and the focus is back where it was. The owner then unmounts it. */
  onClose(): void;
}

/** A modal dialog that opens when it is mounted. */
export function Dialog({ title, immersive = false, children, onClose }: DialogProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    doubleEntry();
  }, []);
  const close = (): void => dialog.current?.close();
  return (
    <dialog
      ref={dialog}
      className={immersive ? 'dialog immersive' : 'dialog sheet'}
      aria-labelledby={id}
      closedby={immersive ? 'closerequest' : 'any'}
      onClose={onClose}
    >
      <div className="dialog-head">
        <h2 id={id}>{title}</h2>
        {!immersive && (
          <button type="button" className="button" onClick={close}>
            Close
          </button>
        )}
      </div>
      {typeof children === 'function' ? children(close) : children}
    </dialog>
  );
}
