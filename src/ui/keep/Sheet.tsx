import { type ReactNode, useEffect, useId, useRef } from 'react';

interface SheetProps {
  readonly title: string;
  readonly children: ReactNode;
  onClose(): void;
}

/** A modal dialog that is open for as long as it is mounted. */
export function Sheet({ title, children, onClose }: SheetProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} className="sheet" aria-labelledby={id} closedby="any" onClose={onClose}>
      <form method="dialog" className="sheet-head">
        <h2 id={id}>{title}</h2>
        <button type="submit" className="button">
          Close
        </button>
      </form>
      {children}
    </dialog>
  );
}
