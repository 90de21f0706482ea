import { join } from 'node:path';
import { InputError } from '../core/input-error';
import { textOf } from '../core/json-file';
import { checkFileSize, parseSaved, type Saved } from '../core/saved';
import type { Settings } from '../core/settings';
import type { Champion, Evolution, Turn } from '../core/training/evolution';
import { type Run, turnOf } from '../core/training/run';
import { restoreRun } from '../core/training/saved-run';
import { loadEvolution } from '../labs/evolutions';
import { SHIPPED_RUNS, shippedPath } from '../labs/shipped';
import { loadStepper } from '../labs/steppers';
import { isBuiltIn, PAGE_FOLDER, readWith } from './files';

const SHIPPED = SHIPPED_RUNS.map(({ name }) => name);

export const RUN_MEANING = `a saved run, or one that ships (${SHIPPED.join(', ')})`;

/** `source` is a path or a shipped run's name. What `restore` finds wrong is said of that file. */
export async function readSaved<T>(source: string, restore: (saved: Saved) => T | Promise<T>): Promise<T> {
  const path = (await isBuiltIn(source, SHIPPED, 'shipped run')) ? join(PAGE_FOLDER, shippedPath(source)) : source;
  return readWith(path, checkFileSize, (bytes) => restore(parseSaved(textOf(bytes))));
}

/** A run that evolves a population. With `lab`, a run of any other is refused. */
export function readRunFile(source: string, lab?: string): Promise<{ evolution: Evolution; run: Run }> {
  return readSaved(source, async (saved) => {
    if (await loadStepper(lab ?? saved.lab)) {
      throw new InputError(`A run of ${saved.lab} has no champion to try. Go on with it: train ${saved.lab} --resume.`);
    }
    const evolution = await loadEvolution(lab ?? saved.lab);
    return { evolution, run: restoreRun(evolution, saved) };
  });
}

/** The best that a saved run has seen, and the task of its last generation. */
export async function readChampion(
  path: string,
): Promise<{ evolution: Evolution; run: Run; champion: Champion; turn: Turn<Settings> }> {
  const { evolution, run } = await readRunFile(path);
  if (run.state === null) throw new InputError(`${path}: This run has no champion yet.`);
  return { evolution, run, champion: evolution.best(run.state), turn: turnOf(run, run.generations - 1) };
}
