import { useEffect, useState } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';

const GAP_MS = 1000;
/** The pace is taken over this many gaps, as generations slow down when agents live longer. */
const WINDOW = 6;

/** Rough words for how long the run needs to reach its target, once its pace is known. */
export function useTimeLeft<L extends LabTypes>({ store }: Training<L>, target: number | null): string | null {
  const [words, setWords] = useState<string | null>(null);
  useEffect(() => {
    if (!target) return;
    const sample = () => {
      const { generations, phase } = store.getState();
      return { time: performance.now(), done: generations + (phase.kind === 'evaluating' ? phase.progress : 0) };
    };
    let samples: ReturnType<typeof sample>[] = [];
    const timer = setInterval(() => {
      const now = sample();
      samples = [...samples.slice(-WINDOW), now];
      const [then] = samples;
      if (now.done <= then.done) return;
      setWords(roughly(((target + 1 - now.done) * (now.time - then.time)) / (now.done - then.done) / 1000));
    }, GAP_MS);
    return () => {
      clearInterval(timer);
      setWords(null);
    };
  }, [store, target]);
  return words;
}

export function roughly(seconds: number): string {
  if (seconds < 100) return `${Math.max(5, 5 * Math.round(seconds / 5))} seconds`;
  if (seconds < 6000) return `${Math.round(seconds / 60)} minutes`;
  if (seconds < 172_800) return `${Math.round(seconds / 3600)} hours`;
  return `${Math.round(seconds / 86_400)} days`;
}
