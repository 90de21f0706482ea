import { join } from 'node:path';
import { InputError } from '../core/input-error';
import { checkFileSize, parseSaved } from '../core/saved';
import type { Settings } from '../core/settings';
import type { Champion, Evolution, Turn } from '../core/training/evolution';
import { type Run, turnOf } from '../core/training/run';
import { restoreRun } from '../core/training/saved-run';
import { loadEvolution } from '../labs/evolutions';
import { SHIPPED_RUNS, shippedPath } from '../labs/shipped';
import { isBuiltIn, PAGE_FOLDER, readWith } from './files';

const SHIPPED = SHIPPED_RUNS.map(({ name }) => name);

export const RUN_MEANING = `a saved run, or one that ships (${SHIPPED.join(', ')})`;

/** `source` is a path or a shipped run's name. With `lab`, a run of any other is refused. */
export async function readRunFile(source: string, lab?: string): Promise<{ evolution: Evolution; run: Run }> {
  const path = (await isBuiltIn(source, SHIPPED, 'shipped run')) ? join(PAGE_FOLDER, shippedPath(source)) : source;
  return readWith(path, checkFileSize, async (bytes) => {
    const saved = parseSaved(new TextDecoder().decode(bytes));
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
