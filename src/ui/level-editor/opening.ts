/** The little that a lab's page needs of the editor before the editor itself is loaded. */
import { useState } from 'react';
import { useFileClaim } from '../runs/drop';

export interface Opening {
  /** To be opened in the editor. */
  readonly file: File | null;
  onClose(): void;
}

const SNIFFED_BYTES = 4096;

/** Whether it is meant as a text grid. One with a wrong tile still is, so that the reader can say where. */
export async function isTextGrid(file: File): Promise<boolean> {
  const head = (await file.slice(0, SNIFFED_BYTES).text()).trim();
  if (head.startsWith('{')) return false;
  return /\.(txt|lvl)$/i.test(file.name) || (head.match(/[-X#]/g)?.length ?? 0) > head.length / 2;
}

/** Null while the editor is closed. A dropped text grid opens it, and while it is open it takes every dropped file. */
export function useOpening(): [Opening | null, (file: File | null) => void] {
  const [opened, setOpened] = useState<Pick<Opening, 'file'> | null>(null);
  useFileClaim(async (file) => {
    if (!opened && !(await isTextGrid(file))) return false;
    setOpened({ file });
    return true;
  });
  return [opened && { ...opened, onClose: () => setOpened(null) }, (file) => setOpened({ file })];
}
