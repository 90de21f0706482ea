/** As much of an `AbortSignal` as training needs, since pure code has no DOM. */
export interface Signal {
  readonly aborted: boolean;
  throwIfAborted(): void;
  addEventListener(type: 'abort', listener: () => void): void;
}

/** Runs jobs somewhere: in workers, or in place. */
export interface Pool {
  readonly workers: number;
  /**
   * The job's arrays are moved to the worker, so `makeJob` is called again if that worker dies. Once `signal` is aborted
   * the job is ended, and the call fails.
   */
  run(lab: string, makeJob: () => unknown, signal?: Signal): Promise<unknown>;
}

export interface Watcher {
  /** Once it is aborted the jobs are ended, and the step fails. */
  readonly signal?: Signal;
  /** Gets the share of the generation's jobs that is done. */
  readonly onProgress?: (share: number) => void;
}

/** Gives the results in the order of the jobs. Two are made for each worker, so that one is always waiting and few are in memory. */
export async function runJobs(
  pool: Pool,
  lab: string,
  jobs: readonly (() => unknown)[],
  { signal, onProgress }: Watcher,
): Promise<unknown[]> {
  const results: unknown[] = [];
  let started = 0;
  let done = 0;
  const lane = async (): Promise<void> => {
    while (started < jobs.length) {
      signal?.throwIfAborted();
      const index = started++;
      results[index] = await pool.run(lab, jobs[index], signal);
      onProgress?.(++done / jobs.length);
    }
  };
  await Promise.all(Array.from({ length: 2 * pool.workers }, lane));
  signal?.throwIfAborted();
  return results;
}
