/** Runs an experiment from the page, in workers of its own, so that the open run is left as it is. */
import workerpool from 'workerpool';
import { type ExperimentPlan, specsOf } from '../core/experiment/plan';
import type { RunResult } from '../core/experiment/result';
import { mean } from '../core/statistics';
import { pageModules } from './page-modules';
import { explainPoolError } from './pool-error';

/** The script's address alone. Written as an import, it would count as a circle through the labs that the worker loads. */
const [workerUrl] = Object.values(
  import.meta.glob<string>('./experiment.worker.ts', { query: '?worker&url', import: 'default', eager: true }),
);

interface ExperimentWatch {
  /** Once it is aborted the workers end at once, and the experiment fails. */
  readonly signal: AbortSignal;
  /** Gets the share of all the work that is done. */
  onProgress(share: number): void;
  /** Gets the runs that are done, in the order of the plan, each time that one ends. */
  onResults(results: readonly RunResult[]): void;
}

export async function runExperiment(plan: ExperimentPlan, watch: ExperimentWatch): Promise<void> {
  watch.signal.throwIfAborted();
  const specs = specsOf(plan);
  // One core is left to the page, unless that would halve the speed.
  const cores = navigator.hardwareConcurrency;
  const maxWorkers = cores > 2 ? cores - 1 : cores;
  const pool = workerpool.pool(workerUrl, { maxWorkers, workerOpts: { type: 'module' } });
  const close = (): void => void pool.terminate(true);
  watch.signal.addEventListener('abort', close);
  const shares = specs.map(() => 0);
  const results: (RunResult | null)[] = specs.map(() => null);
  try {
    await Promise.all(
      specs.map(async (spec, index) => {
        const on = (share: number): void => {
          shares[index] = share;
          watch.onProgress(mean(shares));
        };
        results[index] = await pool.exec('run', [spec, pageModules], { on });
        watch.onResults(results.filter((result) => result !== null));
      }),
    );
  } catch (error) {
    throw explainPoolError(error);
  } finally {
    watch.signal.removeEventListener('abort', close);
    close();
  }
}
