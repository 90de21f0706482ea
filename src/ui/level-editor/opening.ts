/** The little that a lab's page needs of the editor before the editor itself is loaded. */
import { useState } from 'react';
import { useFileClaim } from '../runs/drop';

export interface Opening {
  /** To be opened in the editor. */
  readonly file: File | null;
  onClose(): void;
}

/** Null while the editor is closed. A dropped text grid opens it, and while it is open it takes every dropped file. */
export function useOpening(): [Opening | null, (file: File | null) => void] {
  const [opened, setOpened] = useState<Pick<Opening, 'file'> | null>(null);
  useFileClaim(async (file) => {
    if (!opened && !(await (await import('./sniff')).isTextGrid(file))) return false;
    setOpened({ file });
    return true;
  });
  return [opened && { ...opened, onClose: () => setOpened(null) }, (file) => setOpened({ file })];
}
