/** The labs that evolve a population in the pool. Each loads on demand. */
import { InputError, quote } from '../core/input-error';
import type { Task } from '../core/training/task';

const LOADERS: Record<string, () => Promise<Task>> = {
  platformer: async () => (await import('./platformer/task')).platformer,
  creature: async () => (await import('./creature/task')).creature,
};

export const EVOLVING_LABS: readonly string[] = Object.keys(LOADERS);

const loaded = new Map<string, Promise<Task>>();

export function loadTask(lab: string): Promise<Task> {
  if (!Object.hasOwn(LOADERS, lab)) {
    throw new InputError(`There is no lab ${quote(lab)}. The labs are: ${EVOLVING_LABS.join(', ')}.`);
  }
  const task = loaded.get(lab) ?? LOADERS[lab]();
  loaded.set(lab, task);
  return task;
}
