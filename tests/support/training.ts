/** Training with no workers. */

import { hashRun } from '../../src/core/format/hash';
import type { Change } from '../../src/core/recipe';
import { defaults, type Settings } from '../../src/core/settings';
import { doJob } from '../../src/core/training/jobs';
import type { LabTypes } from '../../src/core/training/lab-types';
import { advanceRun, type Step } from '../../src/core/training/loop';
import type { Pool } from '../../src/core/training/pool';
import { newRun } from '../../src/core/training/run';
import type { Task } from '../../src/core/training/task';
import { parseLink, parseRoute } from '../../src/persistence/link';
import { buffersOf } from '../../src/workers/buffers';
import { EVOLVING_LABS, loadTask } from './labs';

export const TASKS = await Promise.all(EVOLVING_LABS.map(loadTask));

/** Moves jobs and results as messages do, so a lab that hands over an array which it still needs is caught. */
export function inPlacePool(workers = 1): Pool {
  const post = (message: unknown) => structuredClone(message, { transfer: buffersOf(message) });
  return { workers, run: async (lab, makeJob) => post(await doJob(await loadTask(lab), post(makeJob()))) };
}

interface Options {
  seed?: number;
  set?: Settings;
  changes?: Change[];
  pool?: Pool;
}

export function recipeOf<L extends LabTypes>(task: Task<L>, { seed = 1, set, changes = [] }: Options = {}) {
  return { seed, settings: { ...defaults(task.table), ...set }, changes };
}

/** Every step of a run, and how it ended. */
export async function train<L extends LabTypes>(task: Task<L>, generations: number, options: Options = {}) {
  let run = newRun<L>(recipeOf(task, options));
  const steps: Step<L>[] = [];
  while (run.generations < generations) {
    const step = await advanceRun(task, options.pool ?? inPlacePool(), run);
    steps.push(step);
    run = step.run;
  }
  return { run, steps };
}

/** The best and mean score and the hash of each generation, up to the one at which a link opens. */
export async function followLink(link: string) {
  const { lab, query } = parseRoute(link);
  const task = await loadTask(lab);
  const { recipe, generation } = parseLink(task, query);
  const { steps } = await train(task, generation + 1, { ...recipe, set: recipe.settings, pool: inPlacePool(2) });
  return {
    best: steps.map(({ row }) => row.best),
    mean: steps.map(({ row }) => row.mean),
    hashes: steps.map(({ run }) => hashRun(task, run)),
  };
}
