import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { InputError, messageOf } from '../../core/input-error';
import { doubleEntry } from '../shell/back';
import { cannotOpen, DropContext, type TakeFiles, useDrop } from './drop';
import { Notice } from './Notice';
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

/** A modal dialog that opens when it is mounted. It refuses dropped files, unless it holds a `DropTarget`. */
export function Dialog({ title, immersive = false, children, onClose }: DialogProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    doubleEntry();
  }, []);
  const close = (): void => dialog.current?.close();
  const taker = useRef<TakeFiles>(null);
  const [refusal, setRefusal] = useState<{ title: string; message: string } | null>(null);
  const isHeldOver = useDrop('dialog', async (files) => {
    setRefusal(null);
    try {
      if (!taker.current) throw new InputError('Close this window first, and then drop it on the page.');
      await taker.current(files);
    } catch (error) {
      setRefusal({ title: `${cannotOpen(files)} here`, message: messageOf(error) });
      dialog.current?.scrollTo(0, 0);
    }
  });
  return (
    <dialog
      ref={dialog}
      className={immersive ? 'dialog immersive' : 'dialog sheet'}
      data-dropping={(isHeldOver && taker.current !== null) || undefined}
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
      {refusal && (
        <div className="dialog-refusal">
          <Notice {...refusal}>
            <button type="button" className="button" onClick={() => setRefusal(null)}>
              Dismiss
            </button>
          </Notice>
        </div>
      )}
      <DropContext value={taker}>{typeof children === 'function' ? children(close) : children}</DropContext>
    </dialog>
  );
}
