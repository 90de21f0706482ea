import workerpool from 'workerpool';
import type { Pool } from '../core/training/evolution';
import { buffersOf } from './buffers';

/** A job that fails this often is at fault itself, and its error is passed on. */
const MAX_TRIES = 4;

/** Web Workers in the browser, worker threads in Node. A worker that dies is replaced, and its job is done again. */
export class WorkerPool implements Pool {
  readonly workers: number;
  private readonly pool: workerpool.Pool;
  private closed = false;

  /** `script` is the built `evaluator.worker`. */
  constructor(script: string, workers: number) {
    this.workers = workers;
    this.pool = workerpool.pool(script, { minWorkers: workers, maxWorkers: workers, workerOpts: { type: 'module' } });
  }

  /** Resolves once every worker has started and loaded the lab. Jobs do not need it, but a clock does. */
  async load(lab: string): Promise<void> {
    await Promise.all(Array.from({ length: this.workers }, () => this.pool.exec('load', [lab])));
  }

  async run(lab: string, makeJob: () => unknown): Promise<unknown> {
    for (let tries = 1; ; tries++) {
      const job = makeJob();
      try {
        return await this.pool.exec('work', [lab, job], { transfer: buffersOf(job) });
      } catch (error) {
        if (this.closed || tries === MAX_TRIES) throw error;
      }
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool.terminate(true);
  }
}
