import { useEffect } from 'react';
import { InputError } from '../../core/input-error';
import { checkLinkLength } from '../../persistence/link';
import type { RunManager } from '../../persistence/run-manager';
import { followRun } from '../shell/address';

/** Safari refuses more than 100 changes of the address in 10 seconds. */
const EVERY_MS = 500;

/**
 * Under a teacher's link the address bar holds the link that Share gives, since students hand in either. It also lets a
 * reload recompute the run where nothing can be saved.
 */
export function HandIn({ manager }: { readonly manager: RunManager }) {
  useEffect(() => {
    const timer = setInterval(() => {
      const { open, linkError } = manager.store.getState();
      if (!open || linkError !== null || !manager.run.info().begun) return;
      try {
        const { link } = manager.run.share();
        checkLinkLength(link);
        followRun(open.id, link);
      } catch (error) {
        // Share says why no link can hold this run.
        if (!(error instanceof InputError)) throw error;
      }
    }, EVERY_MS);
    return () => clearInterval(timer);
  }, [manager]);
  return null;
}
