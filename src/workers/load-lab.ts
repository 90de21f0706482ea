import type { Task } from '../core/training/task';
import { loadTask } from '../labs/tasks';
import { workerFailure } from './failure';

/** A lab's code is fetched after its worker has started, so that can fail too. */
export function loadLab(lab: string): Promise<Task> {
  return loadTask(lab).catch((error: unknown) => {
    throw import.meta.env.SSR ? error : workerFailure(error);
  });
}
