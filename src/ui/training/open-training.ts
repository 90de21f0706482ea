/** Ties a lab's training to the screen's clock and the life of a component. */
import { useEffect, useState } from 'react';
import type { LabRules, LabTypes } from '../../core/training/evolution';
import { connectTraining } from '../../store/connect';
import type { Training } from '../../store/training';

/** Null during the first render. It has no run until one is opened. */
export function useTraining<L extends LabTypes>(rules: LabRules<L['settings']>): Training<L> | null {
  const [training, setTraining] = useState<Training<L> | null>(null);
  useEffect(() => {
    const connected = connectTraining<L>(rules, matchMedia('(prefers-reduced-motion: reduce)').matches);
    const stopTicking = everyFrame(connected.tick);
    setTraining(connected);
    return () => {
      stopTicking();
      connected.dispose();
    };
  }, [rules]);
  return training;
}

/** Calls `tick` for each drawn frame, with the milliseconds since the last. Returns the way to stop. */
function everyFrame(tick: (milliseconds: number) => void): () => void {
  let last: number | null = null;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    const elapsed = now - (last ?? now);
    last = now;
    tick(elapsed);
  });
  return () => cancelAnimationFrame(request);
}
