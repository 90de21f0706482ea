/** A run of a task, on its way into and out of a file or the browser's storage. */
import type { LabTypes } from '../training/lab-types';
import { firstSolvedIn } from '../training/metric';
import type { Run } from '../training/run';
import type { Task } from '../training/task';
import { FORMAT_1_LABS } from './format-1/labs';
import { checkModules } from './modules';
import { runSchema } from './run';
import { FORMAT, restoreSaved, type Saved, withHead } from './saved';
import { partsSchema } from './state';

export { saveRun } from './save-run';

/** An older run is checked as it was written, so that an error names its own field, and again once it is migrated. */
export function restoreRun<L extends LabTypes>(task: Task<L>, { modules, ...saved }: Saved): Run<L> {
  if (saved.lab === task.lab && saved.format <= FORMAT) checkModules({ modules }, task);
  const older = saved.format === 1 && FORMAT_1_LABS.get(task.lab);
  const current = older ? withHead(task, older.migrate(task, saved)) : saved;
  const schema = runSchema(task.table, (known) => partsSchema(task, known));
  const run = restoreSaved(task, schema, current) as Run<L>;
  return { ...run, firstSolved: run.firstSolved ?? firstSolvedIn(task.metric, run.recipe, run.rows) };
}
