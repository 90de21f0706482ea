import type { UndoHistory } from '../../core/undo';
import { IconButton } from '../controls/IconButton';

interface UndoButtonsProps {
  readonly history: UndoHistory<unknown>;
  onUndo(): void;
  onRedo(): void;
}

export function UndoButtons({ history: { past, future }, onUndo, onRedo }: UndoButtonsProps) {
  return (
    <>
      <IconButton icon="undo" label="Undo" shortcut="Ctrl+Z" aria-disabled={past.length === 0} onClick={onUndo} />
      <IconButton
        icon="redo"
        label="Redo"
        shortcut="Ctrl+Shift+Z"
        aria-disabled={future.length === 0}
        onClick={onRedo}
      />
    </>
  );
}
