/** Files that are not runs, dropped on the page or picked with Open. */
import { use, useEffect, useEffectEvent } from 'react';
import { CardContext, reveal } from '../layout/opened';

/** Returns whether the file was its own. It refuses a bad file of its own kind by throwing an `InputError`. */
type FileClaim = (file: File) => boolean | Promise<boolean>;

const claims = new Set<FileClaim>();

/**
 * Lets a lab take files that are not runs, such as bodies or levels. A claim should look at the size before it reads.
 * The card that takes a file comes into sight.
 */
export function useFileClaim(claim: FileClaim): void {
  const card = use(CardContext);
  const latest = useEffectEvent(async (file: File) => {
    const isTaken = await claim(file);
    if (isTaken && card) reveal({ card });
    return isTaken;
  });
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
