import { type Lab, loadTask } from '../core/lab/lab';
import type { Task } from '../core/training/task';
import { workerFailure } from './failure';

/** A lab's code is fetched after its worker has started, so that can fail too. */
export function loadLab(labs: readonly Lab[], lab: string): Promise<Task> {
  return loadTask(labs, lab).catch((error: unknown) => {
    throw import.meta.env.SSR ? error : workerFailure(error);
  });
}
