/** Runs an experiment from the page, in workers of its own, so that the open run is left as it is. */
import { type ExperimentPlan, specsOf } from '../core/experiment/plan';
import type { RunResult } from '../core/experiment/result';
import { pageModules } from './page-modules';
import { runInWorkers, type Watch } from './whole-runs';

/** The script's address alone. Written as an import, it would count as a circle through the labs that the worker loads. */
const [workerUrl] = Object.values(
  import.meta.glob<string>('./experiment.worker.ts', { query: '?worker&url', import: 'default', eager: true }),
);

interface ExperimentWatch extends Omit<Watch<RunResult>, 'onResult'> {
  /** Gets the runs that are done, in the order of the plan, each time that one ends. */
  onResults(results: readonly RunResult[]): void;
}

export function runExperiment(plan: ExperimentPlan, watch: ExperimentWatch): Promise<void> {
  const calls = specsOf(plan).map((spec) => [spec, pageModules]);
  const results: (RunResult | null)[] = calls.map(() => null);
  return runInWorkers<RunResult>(workerUrl, calls, {
    ...watch,
    onResult(index, result) {
      results[index] = result;
      watch.onResults(results.filter((each) => each !== null));
    },
  });
}
