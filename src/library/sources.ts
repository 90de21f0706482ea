/** Finds the task and the optimiser that a caller of `train` names, and the threads that can run them. */
import { InputError } from '../core/input-error';
import { findLab, loadTask } from '../core/lab/lab';
import { isOptimizerDefinition, isTaskDefinition, shown } from '../core/library/definitions';
import { asTyped } from '../core/library/given-settings';
import { addOptimizer } from '../core/library/optimizer';
import { taskFrom } from '../core/library/task';
import { OPTIMIZERS } from '../core/optimizers/optimizers';
import { parseWhole } from '../core/settings';
import { poolInPlace } from '../core/training/jobs';
import type { Pool } from '../core/training/pool';
import type { Task } from '../core/training/task';
import { LABS } from '../labs/labs';
import { loadModule, loadModules } from '../workers/load-modules';
import { loadableUrl } from './browser-module';

export interface Sources {
  readonly task: Task;
  /** As `--set` gives them. */
  readonly settings: readonly (readonly [key: string, text: string])[];
  /** The URLs that a worker needs. Null if a definition keeps the work on this thread. */
  readonly modules: readonly string[] | null;
}

export async function openSources(source: unknown, given: Readonly<Record<string, unknown>>): Promise<Sources> {
  const { optimizer } = given;
  const [taskUrl, optimizerUrl] = await Promise.all([source, optimizer].map(urlOf));
  const urls = [taskUrl, optimizerUrl].filter((url) => url !== null);
  const labs = await loadModules(LABS, urls);
  const values = { ...given };
  if (optimizerUrl) values.optimizer = await nameIn(optimizerUrl, 'an optimiser');
  if (isOptimizerDefinition(optimizer)) {
    addOptimizer(optimizer);
    values.optimizer = optimizer.name;
  }
  if (typeof values.optimizer === 'string' && !Object.hasOwn(OPTIMIZERS, values.optimizer)) {
    throw new InputError(
      `There is no optimiser ${shown(values.optimizer)}. Give one of ${Object.keys(OPTIMIZERS).join(', ')}, the URL of a module, or what defineOptimizer returned.`,
    );
  }
  const settings = asTyped(values);

  if (isTaskDefinition(source)) {
    if (LABS.some(({ id }) => id === source.name)) {
      throw new InputError(`The name ${shown(source.name)} is that of a built-in lab. Give this task another.`);
    }
    return { task: taskFrom(source), settings, modules: null };
  }
  const lab = taskUrl ? await nameIn(taskUrl, 'a task') : source;
  if (typeof lab !== 'string') {
    throw new InputError(`task must be a lab's name, a module's URL or what defineTask returned, not ${shown(lab)}.`);
  }
  findLab(labs, lab, 'give the URL of its module, or what defineTask returned.');
  return { task: await loadTask(labs, lab), settings, modules: isOptimizerDefinition(optimizer) ? null : urls };
}

export async function onThreads(
  { task, modules }: Sources,
  workers: number | undefined,
  use: (pool: Pool) => Promise<void>,
): Promise<void> {
  if (import.meta.env.SSR && modules) {
    const { MAX_WORKERS, withPool } = await import('../workers/node-pool');
    const count = workers === undefined ? workers : parseWhole('workers', String(workers), 1, MAX_WORKERS);
    return withPool(task.lab, count, use, modules);
  }
  if ((workers ?? 1) === 1) return use(poolInPlace(task));
  const why = modules
    ? 'In a browser, train'
    : 'A definition cannot go to another thread, as the URL of its module can. It';
  throw new InputError(`${why} runs on this thread, so workers must be 1, not ${shown(workers)}.`);
}

/** Null for a name or a definition. A path is from the working folder, or from the page. */
async function urlOf(source: unknown): Promise<string | null> {
  const text = source instanceof URL ? source.href : source;
  if (typeof text !== 'string' || !/[./\\]/.test(text)) return null;
  if (!import.meta.env.SSR) return loadableUrl(new URL(text, globalThis.location?.href).href);
  return /^[a-z]{2,}:/i.test(text) ? text : (await import('node:url')).pathToFileURL(text).href;
}

async function nameIn(url: string, wanted: 'a task' | 'an optimiser'): Promise<string> {
  const { name, lab } = await loadModule(url);
  const found = lab ? 'a task' : 'an optimiser';
  if (found !== wanted) throw new InputError(`${url} defines ${found}, not ${wanted}.`);
  return name;
}
