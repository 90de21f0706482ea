import { type Lab, loadTask } from '../core/lab/lab';
import type { Task } from '../core/training/task';
import { workerFailure } from './failure';

/** A lab's code is fetched after its worker has started, so that can fail too. `modules` are the URLs of a user's. */
export async function loadLab(labs: readonly Lab[], lab: string, modules: readonly string[] = []): Promise<Task> {
  const all = modules.length > 0 ? await (await import('./load-modules')).loadModules(labs, modules) : labs;
  return loadTask(all, lab).catch((error: unknown) => {
    throw import.meta.env.SSR ? error : workerFailure(error);
  });
}
