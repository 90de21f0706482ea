/** A run of a task, on its way into a file or the browser's storage. */
import type { Recipe } from '../recipe';
import type { LabTypes } from '../training/lab-types';
import type { Run } from '../training/run';
import type { Task } from '../training/task';
import { modulesOf } from './modules';
import { type Saved, withHead } from './saved';

export function saveRun<L extends LabTypes>(task: Task<L>, run: Run<L>): Saved & Run<L> {
  return withHead(task, { ...modulesOf(task, optimizersOf(run.recipe, run.origin?.changes)), ...run });
}

/** The names of all that a recipe holds, and that the changes of a fork's `parent` do. */
export function optimizersOf({ settings, changes, deferred }: Recipe, parent: Recipe['changes'] = []): string[] {
  const later = [...changes, ...parent].filter(({ key }) => key === 'optimizer').map(({ value }) => value);
  return [settings.optimizer, ...later, deferred?.optimizer ?? settings.optimizer].map(String);
}
