import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import workerpool from 'workerpool';
import type { RunSpec } from '../../core/experiment/plan';
import type { RunResult } from '../../core/experiment/result';
import { MAX_WORKERS } from '../../workers/node-pool';
import { fromThread } from '../../workers/pool-error';

/** The build puts it beside the command's script. */
const SCRIPT = 'sweep.worker.js';

/** Worker threads that each do one whole run at a time. They start when they are first needed. */
export class RunThreads {
  readonly count: number;
  private readonly pool: workerpool.Pool;
  private closed = false;

  /** `modules` are the URLs of the user's. */
  constructor(
    private readonly modules: readonly string[],
    count = Math.min(availableParallelism(), MAX_WORKERS),
  ) {
    this.count = count;
    this.pool = workerpool.pool(fileURLToPath(new URL(SCRIPT, import.meta.url)), { maxWorkers: count });
  }

  /** `onProgress` gets the share of the run that is done. */
  async run(spec: RunSpec, onProgress?: (share: number) => void): Promise<RunResult> {
    // A pool that was terminated would start new threads.
    if (this.closed) throw new Error('The threads have ended.');
    try {
      return await this.pool.exec('run', [spec, this.modules], { on: onProgress });
    } catch (error) {
      throw fromThread(error);
    }
  }

  /** Runs that are under way fail at once. */
  async close(): Promise<void> {
    this.closed = true;
    await this.pool.terminate(true);
  }
}
