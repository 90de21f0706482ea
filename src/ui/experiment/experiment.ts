/** An experiment for a panel. It outlives the open run, and is given up on unmount. */
import { useEffect, useRef, useState } from 'react';
import type { Measure } from '../../core/experiment/compare';
import type { Guess, Guide } from '../../core/experiment/guide';
import type { ExperimentPlan } from '../../core/experiment/plan';
import type { RunResult } from '../../core/experiment/result';
import { messageOf } from '../../core/input-error';
import { runExperiment } from '../../workers/experiment';

/** The measure is fixed before the runs, so that it cannot be picked to suit them. */
export interface Study {
  readonly title: string;
  readonly plan: ExperimentPlan;
  readonly measure: Measure;
  readonly guided?: { readonly guide: Guide; readonly guess: Guess };
}

interface Standing {
  readonly study: Study | null;
  /** The runs that are done. They stay after a cancel. */
  readonly results: readonly RunResult[];
  readonly busy: boolean;
  /** The share that is done. */
  readonly progress: number;
  /** Null until the pace is known. */
  readonly secondsLeft: number | null;
  readonly failure: string | null;
}

export interface Experiment extends Standing {
  start(study: Study): Promise<void>;
  cancel(): void;
}

const NOTHING: Standing = { study: null, results: [], busy: false, progress: 0, secondsLeft: null, failure: null };
/** Runs can end many times a second, and the page follows no faster than this. */
const GAP_MS = 500;
const PACE_KNOWN_MS = 2000;

export function useExperiment(): Experiment {
  const [standing, setStanding] = useState(NOTHING);
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);
  return {
    ...standing,
    async start(study) {
      running.current?.abort();
      const own = new AbortController();
      running.current = own;
      let results: readonly RunResult[] = [];
      let progress = 0;
      /** When the first work was reported, so that the pace leaves out the workers' start. */
      let began: number | null = null;
      const show = (end?: Partial<Standing>): void => {
        const spent = began === null ? 0 : performance.now() - began;
        const secondsLeft = spent < PACE_KNOWN_MS ? null : (spent * (1 - progress)) / progress / 1000;
        if (running.current === own)
          setStanding({ ...NOTHING, study, results, progress, secondsLeft, busy: true, ...end });
      };
      show();
      const timer = setInterval(show, GAP_MS);
      const failure = await runExperiment(study.plan, {
        signal: own.signal,
        onProgress(share) {
          began ??= performance.now();
          progress = share;
        },
        onResults(done) {
          results = done;
        },
      }).catch((error: unknown) => (own.signal.aborted ? null : messageOf(error)));
      clearInterval(timer);
      show({ busy: false, failure: failure ?? null });
    },
    cancel: () => running.current?.abort(),
  };
}
