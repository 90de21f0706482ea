import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkModules } from '../../core/format/modules';
import { checkFileSize, parseSaved, type Saved } from '../../core/format/saved';
import { restoreRun } from '../../core/format/task-run';
import { InputError, quote } from '../../core/input-error';
import { textOf } from '../../core/json-file';
import { type Lab, loadTask, shippedRuns } from '../../core/lab/lab';
import { shippedPath } from '../../core/lab/shipped';
import { championOf } from '../../core/race/entrant';
import type { Settings } from '../../core/settings';
import type { Champion } from '../../core/training/individual';
import { type Run, turnOf } from '../../core/training/run';
import type { Task } from '../../core/training/task';
import type { Turn } from '../../core/turn';
import { cellIn, routeIn } from '../../persistence/link-run';
import { about, isBuiltIn, PAGE_FOLDER, readWith } from './files';
import { type LinkOptions, readLink } from './run-link';

const linkIn = (source: string) => (existsSync(source) ? null : routeIn(source));

const shippedNames = (labs: readonly Lab[]): string[] => shippedRuns(labs).map(({ name }) => name);

/** The help for an argument that names a run. */
export function runMeaning(labs: readonly Lab[]): string {
  return `a saved run, a share link in quotes, or a run that ships (${shippedNames(labs).join(', ')})`;
}

/**
 * `source` is a path, a share link or a shipped run's name. What `restore` finds wrong is said of that file. With `lab`, a
 * link to any other is refused before it is computed.
 */
export async function readSaved<T>(
  labs: readonly Lab[],
  source: string,
  restore: (saved: Saved) => T | Promise<T>,
  { lab, ...options }: LinkOptions & { readonly lab?: string } = {},
): Promise<T> {
  const pathOf = (name: string): string => join(PAGE_FOLDER, shippedPath(name));
  const route = linkIn(source);
  if (route) {
    const { expected, compute } = await about('The link', async () => {
      if (lab !== undefined && lab !== route.lab) {
        throw new InputError(`It is for the lab ${quote(route.lab)}, not for ${lab}.`);
      }
      return readLink(labs, route, async (name) => (await readRunFile(labs, pathOf(name))).run, options);
    });
    if (expected) await options.check?.(expected);
    return about('The link', async () => restore(await compute()));
  }
  const path = (await isBuiltIn(source, shippedNames(labs), 'shipped run')) ? pathOf(source) : source;
  return readWith(path, checkFileSize, (bytes) => restore(parseSaved(textOf(bytes))));
}

/** A run that evolves a population. With `lab`, a run of any other is refused. */
export async function readRunFile(
  labs: readonly Lab[],
  source: string,
  lab?: string,
  options?: LinkOptions,
): Promise<{ task: Task; run: Run }> {
  const refuseStepper = (id?: string): void => {
    if (!labs.some((each) => each.id === id && each.stepper)) return;
    throw new InputError(`A run of ${id} has no champion to try. Go on with it: train ${id} --resume.`);
  };
  refuseStepper(lab ?? linkIn(source)?.lab);
  const restore = async (saved: Saved) => {
    if (lab === undefined && !labs.some(({ id }) => id === saved.lab)) checkModules(saved, null);
    refuseStepper(lab ?? saved.lab);
    const task = await loadTask(labs, lab ?? saved.lab);
    return { task, run: restoreRun(task, saved) };
  };
  return readSaved(labs, source, restore, { ...options, lab });
}

/** The best that a run has seen, or the holder of the cell that a link names, and the task of its last generation. */
export async function readChampion(
  labs: readonly Lab[],
  path: string,
  options?: LinkOptions,
): Promise<{ task: Task; run: Run; champion: Champion; turn: Turn<Settings> }> {
  const route = linkIn(path);
  const cell = route && cellIn(route);
  const { task, run } = await readRunFile(labs, path, undefined, options);
  if (run.state === null) throw new InputError(`${path}: This run has no champion yet.`);
  return { task, run, champion: championOf(task, run, cell), turn: turnOf(run, run.generations - 1) };
}
