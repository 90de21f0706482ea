/** A run of a task, on its way into and out of a file or the browser's storage. */
import type { Recipe } from '../recipe';
import type { LabTypes } from '../training/lab-types';
import { firstSolvedIn } from '../training/metric';
import type { Run } from '../training/run';
import type { Task } from '../training/task';
import { FORMAT_1_LABS } from './format-1/labs';
import { checkModules, modulesOf } from './modules';
import { runSchema } from './run';
import { FORMAT, restoreSaved, type Saved, withHead } from './saved';
import { partsSchema } from './state';

export function saveRun<L extends LabTypes>(task: Task<L>, run: Run<L>): Saved & Run<L> {
  return withHead(task, { ...modulesOf(task, optimizersOf(run.recipe, run.origin?.changes)), ...run });
}

/** The names of all that a recipe holds, and that the changes of a fork's `parent` do. */
export function optimizersOf({ settings, changes, deferred }: Recipe, parent: Recipe['changes'] = []): string[] {
  const later = [...changes, ...parent].filter(({ key }) => key === 'optimizer').map(({ value }) => value);
  return [settings.optimizer, ...later, deferred?.optimizer ?? settings.optimizer].map(String);
}

/** An older run is checked as it was written, so that an error names its own field, and again once it is migrated. */
export function restoreRun<L extends LabTypes>(task: Task<L>, { modules, ...saved }: Saved): Run<L> {
  if (saved.lab === task.lab && saved.format <= FORMAT) checkModules({ modules }, task);
  const older = saved.format === 1 && FORMAT_1_LABS.get(task.lab);
  const current = older ? withHead(task, older.migrate(task, saved)) : saved;
  const schema = runSchema(task.table, (known) => partsSchema(task, known));
  const run = restoreSaved(task, schema, current) as Run<L>;
  return { ...run, firstSolved: run.firstSolved ?? firstSolvedIn(task.metric, run.recipe, run.rows) };
}
