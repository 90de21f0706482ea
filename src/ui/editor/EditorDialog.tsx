import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Dialog } from '../controls/Dialog';
import './EditorDialog.css';

interface EditorDialogProps {
  readonly title: string;
  /** It sets the size. */
  readonly className: string;
  /** Gets each key, wherever the focus is. */
  onKey(event: KeyboardEvent): void;
  onClose(): void;
  children(close: () => void): ReactNode;
}

/** The frame of an editor that keeps its drawing when it is closed. */
export function EditorDialog({ title, className, onKey, onClose, children }: EditorDialogProps) {
  const press = useEffectEvent(onKey);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => press(event);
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
          {children(close)}
        </div>
      )}
    </Dialog>
  );
}
