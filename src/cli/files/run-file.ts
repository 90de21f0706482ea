import { join } from 'node:path';
import { checkModules } from '../../core/format/modules';
import { checkFileSize, parseSaved, type Saved } from '../../core/format/saved';
import { restoreRun } from '../../core/format/task-run';
import { InputError } from '../../core/input-error';
import { textOf } from '../../core/json-file';
import { type Lab, loadStepper, loadTask, shippedRuns } from '../../core/lab/lab';
import { shippedPath } from '../../core/lab/shipped';
import type { Settings } from '../../core/settings';
import type { Champion } from '../../core/training/individual';
import { type Run, turnOf } from '../../core/training/run';
import type { Task } from '../../core/training/task';
import type { Turn } from '../../core/turn';
import { isBuiltIn, PAGE_FOLDER, readWith } from './files';

const shippedNames = (labs: readonly Lab[]): string[] => shippedRuns(labs).map(({ name }) => name);

/** The help for an argument that names a run. */
export function runMeaning(labs: readonly Lab[]): string {
  return `a saved run, or one that ships (${shippedNames(labs).join(', ')})`;
}

/** `source` is a path or a shipped run's name. What `restore` finds wrong is said of that file. */
export async function readSaved<T>(
  labs: readonly Lab[],
  source: string,
  restore: (saved: Saved) => T | Promise<T>,
): Promise<T> {
  const isShipped = await isBuiltIn(source, shippedNames(labs), 'shipped run');
  const path = isShipped ? join(PAGE_FOLDER, shippedPath(source)) : source;
  return readWith(path, checkFileSize, (bytes) => restore(parseSaved(textOf(bytes))));
}

/** A run that evolves a population. With `lab`, a run of any other is refused. */
export function readRunFile(labs: readonly Lab[], source: string, lab?: string): Promise<{ task: Task; run: Run }> {
  return readSaved(labs, source, async (saved) => {
    if (!labs.some(({ id }) => id === saved.lab)) checkModules(saved, null);
    if (await loadStepper(labs, lab ?? saved.lab)) {
      throw new InputError(`A run of ${saved.lab} has no champion to try. Go on with it: train ${saved.lab} --resume.`);
    }
    const task = await loadTask(labs, lab ?? saved.lab);
    return { task, run: restoreRun(task, saved) };
  });
}

/** The best that a saved run has seen, and the task of its last generation. */
export async function readChampion(
  labs: readonly Lab[],
  path: string,
): Promise<{ task: Task; run: Run; champion: Champion; turn: Turn<Settings> }> {
  const { task, run } = await readRunFile(labs, path);
  if (run.state === null) throw new InputError(`${path}: This run has no champion yet.`);
  return { task, run, champion: run.state.best, turn: turnOf(run, run.generations - 1) };
}
