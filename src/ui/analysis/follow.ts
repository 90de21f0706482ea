import { type RefObject, useEffect, useRef } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import type { Analysis } from '../../workers/analysis';
import { selectRows, useThrottledStore } from '../training/pacing';
import { useAnswer } from './answer';
import { useInSight } from './sight';

/**
 * An answer that follows the run while `element` is on the screen, with one question under way at most. With a `chosen`
 * generation it is asked once. `latest` is the generation that it has followed to.
 */
export function useFollowing<L extends LabTypes, T>(
  training: Training<L>,
  element: RefObject<HTMLElement | null>,
  question: (analysis: Analysis<L>) => Promise<T>,
  chosen: number | null = null,
) {
  const answer = useAnswer<L, T>(training);
  const rows = useThrottledStore(training.store, selectRows, useInSight(element) || answer.value === null);
  const asked = useRef<unknown>(null);
  // A panel that is hidden gives up its question, so it asks again when it comes back.
  useEffect(
    () => () => {
      asked.current = null;
    },
    [],
  );
  useEffect(() => {
    const wanted = chosen ?? rows;
    if (answer.busy || asked.current === wanted || training.store.getState().generations === 0) return;
    asked.current = wanted;
    void answer.ask(question);
  });
  return { ...answer, latest: rows.at(-1)?.generation ?? 0 };
}
