import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Dialog } from '../controls/Dialog';
import { DropTarget, type TakeFiles } from '../controls/drop';
import './EditorDialog.css';

interface EditorDialogProps {
  readonly title: string;
  /** It sets the size. */
  readonly className: string;
  /** Gets each key, wherever the focus is, unless another dialog lies over the editor. */
  onKey(event: KeyboardEvent): void;
  readonly onDrop: TakeFiles;
  onClose(): void;
  children(close: () => void): ReactNode;
}

/** The frame of an editor that keeps its drawing when it is closed. */
export function EditorDialog({ title, className, onKey, onDrop, onClose, children }: EditorDialogProps) {
  const press = useEffectEvent(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (document.querySelectorAll('dialog[open]').length === 1) press(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
  return (
    <Dialog title={title} immersive onClose={onClose}>
      {(close) => (
        <div className={`editor ${className}`}>
          <button type="button" className="button editor-close" title="The drawing is kept" onClick={close}>
            Close
          </button>
          <DropTarget onDrop={onDrop} />
          {children(close)}
        </div>
      )}
    </Dialog>
  );
}
