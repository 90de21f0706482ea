import { useEffect, useRef } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';

/**
 * Training waits while an editor is open, so that the champion to beat stays the same. Afterwards it is as it was, unless
 * the function that this returns was called: then it plays.
 */
export function usePause<L extends LabTypes>(training: Training<L>): () => void {
  const resumes = useRef(false);
  useEffect(() => {
    resumes.current = !training.store.getState().paused;
    training.setPaused(true);
    return () => training.setPaused(!resumes.current);
  }, [training]);
  return () => {
    resumes.current = true;
  };
}
