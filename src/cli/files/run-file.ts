import { join } from 'node:path';
import { checkFileSize, parseSaved, type Saved } from '../../core/format/saved';
import { restoreRun } from '../../core/format/task-run';
import { InputError } from '../../core/input-error';
import { textOf } from '../../core/json-file';
import type { Settings } from '../../core/settings';
import type { Champion } from '../../core/training/individual';
import { type Run, turnOf } from '../../core/training/run';
import type { Task } from '../../core/training/task';
import type { Turn } from '../../core/turn';
import { SHIPPED_RUNS, shippedPath } from '../../labs/shipped';
import { loadStepper } from '../../labs/steppers';
import { loadTask } from '../../labs/tasks';
import { isBuiltIn, PAGE_FOLDER, readWith } from './files';

const SHIPPED = SHIPPED_RUNS.map(({ name }) => name);

export const RUN_MEANING = `a saved run, or one that ships (${SHIPPED.join(', ')})`;

/** `source` is a path or a shipped run's name. What `restore` finds wrong is said of that file. */
export async function readSaved<T>(source: string, restore: (saved: Saved) => T | Promise<T>): Promise<T> {
  const path = (await isBuiltIn(source, SHIPPED, 'shipped run')) ? join(PAGE_FOLDER, shippedPath(source)) : source;
  return readWith(path, checkFileSize, (bytes) => restore(parseSaved(textOf(bytes))));
}

/** A run that evolves a population. With `lab`, a run of any other is refused. */
export function readRunFile(source: string, lab?: string): Promise<{ task: Task; run: Run }> {
  return readSaved(source, async (saved) => {
    if (await loadStepper(lab ?? saved.lab)) {
      throw new InputError(`A run of ${saved.lab} has no champion to try. Go on with it: train ${saved.lab} --resume.`);
    }
    const task = await loadTask(lab ?? saved.lab);
    return { task, run: restoreRun(task, saved) };
  });
}

/** The best that a saved run has seen, and the task of its last generation. */
export async function readChampion(
  path: string,
): Promise<{ task: Task; run: Run; champion: Champion; turn: Turn<Settings> }> {
  const { task, run } = await readRunFile(path);
  if (run.state === null) throw new InputError(`${path}: This run has no champion yet.`);
  return { task, run, champion: run.state.best, turn: turnOf(run, run.generations - 1) };
}
