import type { MouseEvent } from 'react';

interface DraftOfferProps {
  /** What the editor has opened on, as in "the level on the stage". */
  readonly opened: string;
  /** Of the earlier drawing. */
  readonly name: string;
  onResume(): void;
}

/** For an editor's line of hints, until the first edit. */
export function DraftOffer({ opened, name, onResume }: DraftOfferProps) {
  /** The button is about to go, so the board takes the focus. */
  function resume({ currentTarget }: MouseEvent): void {
    currentTarget.closest('.editor')?.querySelector<HTMLElement>('[role=application]')?.focus();
    onResume();
  }
  return (
    <span className="editor-offer">
      <span>This is {opened}.</span>
      <button type="button" onClick={resume}>
        Continue your last drawing: {name}
      </button>
    </span>
  );
}
