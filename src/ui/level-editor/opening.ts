/** The little that a lab's page needs of the editor before the editor itself is loaded. */
import { useState } from 'react';
import { useFileClaim } from '../runs/drop';

export interface Opening {
  /** To be opened in the editor. */
  readonly file: File | null;
  onFile(file: File): void;
  onClose(): void;
}

/** Null while the editor is closed. A dropped text grid opens it, and while it loads it takes every dropped file. */
export function useOpening(): [Opening | null, (file: File | null) => void] {
  const [opened, setOpened] = useState<Pick<Opening, 'file'> | null>(null);
  useFileClaim(async (file) => {
    if (!opened && !(await (await import('./sniff')).isTextGrid(file))) return false;
    setOpened({ file });
    return true;
  });
  const open = (file: File | null): void => setOpened({ file });
  return [opened && { ...opened, onFile: open, onClose: () => setOpened(null) }, open];
}
