/** Files that a person drops on the page or picks with Open. */
import { useEffect, useEffectEvent, useState } from 'react';

/** Returns whether the file was its own. It refuses a bad file of its own kind by throwing an `InputError`. */
type FileClaim = (file: File) => boolean | Promise<boolean>;

const claims = new Set<FileClaim>();

/** Lets a lab take files that are not runs, such as bodies or levels. A claim should look at the size before it reads. */
export function useFileClaim(claim: FileClaim): void {
  const latest = useEffectEvent(claim);
  useEffect(() => {
    const own: FileClaim = (file) => latest(file);
    claims.add(own);
    return () => void claims.delete(own);
  }, []);
}

export async function isClaimed(file: File): Promise<boolean> {
  for (const claim of claims) if (await claim(file)) return true;
  return false;
}

/** Takes files dropped anywhere. Returns whether some are being held over the page. */
export function useDrop(onDrop: (files: readonly File[]) => void): boolean {
  const [over, setOver] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    /** An element is entered before the one beside it is left. */
    let depth = 0;
    const on = (type: 'dragenter' | 'dragover' | 'dragleave' | 'drop', act: (data: DataTransfer) => void): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        act(event.dataTransfer);
        setOver(depth > 0);
      };
      addEventListener(type, listener, { signal: listening.signal });
    };
    on('dragenter', () => depth++);
    on('dragover', (data) => {
      data.dropEffect = 'copy';
    });
    on('dragleave', () => {
      depth = Math.max(depth - 1, 0);
    });
    on('drop', ({ files }) => {
      depth = 0;
      drop([...files]);
    });
    return () => listening.abort();
  }, []);
  return over;
}
