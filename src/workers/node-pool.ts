import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { WorkerPool } from './pool';

export const MAX_WORKERS = 256;

/** The build puts the worker's script beside the command's. */
const WORKER_SCRIPT = 'evaluator.worker.js';

/** Runs `use` with a pool of worker threads that have all loaded the lab and `modules`, and ends them afterwards. */
export async function withPool<T>(
  lab: string,
  workers: number | undefined,
  use: (pool: WorkerPool) => Promise<T>,
  modules: readonly string[] = [],
): Promise<T> {
  const script = fileURLToPath(new URL(WORKER_SCRIPT, import.meta.url));
  const pool = new WorkerPool(script, workers ?? Math.min(availableParallelism(), MAX_WORKERS), modules);
  try {
    await pool.load(lab);
    return await use(pool);
  } finally {
    await pool.close();
  }
}
