/** An experiment for a panel. It outlives the open run, and is given up on unmount. */
import { useEffect, useRef, useState } from 'react';
import type { ExperimentPlan } from '../../core/experiment/plan';
import type { RunResult } from '../../core/experiment/result';
import { messageOf } from '../../core/input-error';

interface Standing {
  readonly plan: ExperimentPlan | null;
  /** The runs that are done. They stay after a cancel. */
  readonly results: readonly RunResult[];
  readonly busy: boolean;
  /** The share that is done, in whole hundredths. */
  readonly progress: number;
  readonly failure: string | null;
}

export interface Experiment extends Standing {
  start(plan: ExperimentPlan): Promise<void>;
  cancel(): void;
}

const NOTHING: Standing = { plan: null, results: [], busy: false, progress: 0, failure: null };

export function useExperiment(): Experiment {
  const [standing, setStanding] = useState(NOTHING);
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);
  return {
    ...standing,
    async start(plan) {
      running.current?.abort();
      running.current = new AbortController();
      const { signal } = running.current;
      const update = (next: Partial<Standing>): void => {
        if (!signal.aborted) setStanding((before) => ({ ...before, ...next }));
      };
      let progress = 0;
      const onProgress = (share: number): void => {
        if (share < progress + 0.01) return;
        progress = Math.floor(100 * share) / 100;
        update({ progress });
      };
      update({ ...NOTHING, plan, busy: true });
      try {
        const { runExperiment } = await import('../../workers/experiment');
        await runExperiment(plan, { signal, onProgress, onResults: (results) => update({ results }) });
        update({ busy: false });
      } catch (error) {
        update({ busy: false, failure: messageOf(error) });
      }
    },
    cancel() {
      running.current?.abort();
      setStanding((before) => ({ ...before, busy: false }));
    },
  };
}
