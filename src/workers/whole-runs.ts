/** Spreads whole runs over workers that exist only for them: those of an experiment, or of a lesson. */
import workerpool from 'workerpool';
import { mean } from '../core/statistics';
import { explainPoolError } from './pool-error';

export interface Watch<Result> {
  /** Once it is aborted the workers end at once, and the work fails. */
  readonly signal: AbortSignal;
  /** Gets the share of all the work that is done. */
  onProgress(share: number): void;
  onResult(index: number, result: Result): void;
}

/** Calls the worker's `run` with each list of arguments, in their order. It emits the share of its run that is done. */
export async function runInWorkers<Result>(
  workerUrl: string,
  calls: readonly unknown[][],
  watch: Watch<Result>,
): Promise<void> {
  watch.signal.throwIfAborted();
  // One core is left to the page, unless that would halve the speed.
  const cores = navigator.hardwareConcurrency;
  const maxWorkers = cores > 2 ? cores - 1 : cores;
  const pool = workerpool.pool(workerUrl, { maxWorkers, workerOpts: { type: 'module' } });
  const close = (): void => void pool.terminate(true);
  watch.signal.addEventListener('abort', close);
  const shares = calls.map(() => 0);
  try {
    await Promise.all(
      calls.map(async (call, index) => {
        const on = (share: number): void => {
          shares[index] = share;
          watch.onProgress(mean(shares));
        };
        watch.onResult(index, await pool.exec('run', call, { on }));
      }),
    );
  } catch (error) {
    throw explainPoolError(error);
  } finally {
    watch.signal.removeEventListener('abort', close);
    close();
  }
}
