/** Ties a lab's training to the screen's clock and the life of a component. */

import { useEffect, useState } from 'react';
import type { LabRules } from '../../core/settings';
import type { LabTypes } from '../../core/training/lab-types';
import { connectTraining } from '../../store/connect';
import type { Training } from '../../store/training';
import { prefersReducedMotion } from '../reduced-motion';
import { everyFrame } from '../transport/every-frame';

/** Null during the first render. It has no run until one is opened. */
export function useTraining<L extends LabTypes>(rules: LabRules<L['settings']>): Training<L> | null {
  const [training, setTraining] = useState<Training<L> | null>(null);
  useEffect(() => {
    const connected = connectTraining<L>(rules, prefersReducedMotion());
    const stopTicking = everyFrame(connected.tick);
    setTraining(connected);
    return () => {
      stopTicking();
      connected.dispose();
    };
  }, [rules]);
  return training;
}
