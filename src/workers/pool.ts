import workerpool from 'workerpool';
import { InputError } from '../core/input-error';
import type { Pool, Signal } from '../core/training/pool';
import { buffersOf } from './buffers';
import { explainPoolError, fromThread } from './pool-error';

/** A job that fails this often is at fault itself, and its error is passed on. */
const MAX_TRIES = 4;
/** Cancelling a job costs a new worker, so one that is given up may take this long to end by itself. */
const GRACE_MS = 150;

/** Web Workers in the browser, worker threads in Node. A worker that dies is replaced, and its job is done again. */
export class WorkerPool implements Pool {
  readonly workers: number;
  private readonly pool: workerpool.Pool;
  /** The jobs that are waiting or running. */
  private readonly jobs = new Set<{ readonly signal?: Signal; giveUp(): void }>();
  private readonly modules: readonly string[];
  private closed = false;

  /** `script` is the built `evaluator.worker`. `modules` are the URLs of a user's. Each job names them, so a new worker has them too. */
  constructor(script: string, workers: number, modules: readonly string[] = []) {
    this.workers = workers;
    this.modules = modules;
    this.pool = workerpool.pool(script, {
      minWorkers: workers,
      maxWorkers: workers,
      workerOpts: { type: 'module' },
      // A thread inherits Node's flags, and this one of `node --eval` stops it from starting.
      ...(import.meta.env.SSR &&
        process.execArgv.some((flag) => flag.startsWith('--input-type')) && { workerThreadOpts: { execArgv: [] } }),
      // A worker in the middle of a job hears no request to end, and none has anything to clean up.
      workerTerminateTimeout: 1,
    });
  }

  /** Resolves once every worker has started and loaded the lab. Jobs do not need it, but a clock does. */
  async load(lab: string): Promise<void> {
    const loads = Array.from({ length: this.workers }, () => this.pool.exec('load', [lab, this.modules]));
    await Promise.all(loads).catch((error) => Promise.reject(fromThread(error)));
  }

  async run(lab: string, makeJob: () => unknown, signal?: Signal): Promise<unknown> {
    signal?.addEventListener('abort', this.giveUpAborted);
    for (let tries = 0; ; ) {
      signal?.throwIfAborted();
      const job = makeJob();
      const task = this.pool.exec('work', [lab, job, this.modules], { transfer: buffersOf(job) });
      // A worker that died while idle refuses at once, which says nothing about the job.
      if (task.pending) tries++;
      try {
        return await this.outcomeOf(task, signal);
      } catch (thrown) {
        signal?.throwIfAborted();
        const error = fromThread(thrown);
        // A module at fault would be so again.
        if (error instanceof InputError) throw error;
        if (this.closed || tries === MAX_TRIES) throw explainPoolError(error);
      }
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.pool.terminate(true);
  }

  /** One listener for all jobs, as Node warns of a signal that has many. */
  private readonly giveUpAborted = (): void => {
    for (const job of this.jobs) if (job.signal?.aborted) job.giveUp();
  };

  private outcomeOf(task: ReturnType<workerpool.Pool['exec']>, signal?: Signal): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        this.jobs.delete(job);
        reject(new Error('The job was given up.'));
        setTimeout(() => task.cancel(), GRACE_MS);
      };
      const job = { signal, giveUp };
      this.jobs.add(job);
      task.then(resolve, reject).then(() => this.jobs.delete(job));
    });
  }
}
