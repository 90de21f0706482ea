/** Training with no workers. */
import type { Change } from '../../src/core/recipe';
import { defaults, type Settings } from '../../src/core/settings';
import type { Evolution, LabTypes, Pool } from '../../src/core/training/evolution';
import { advanceRun, newRun, type Step } from '../../src/core/training/run';
import { EVOLVING_LABS, loadEvolution } from '../../src/labs/evolutions';
import { buffersOf } from '../../src/workers/buffers';

export const EVOLUTIONS = await Promise.all(EVOLVING_LABS.map(loadEvolution));

/** Moves jobs and results as messages do, so a lab that hands over an array which it still needs is caught. */
export function inPlacePool(workers = 1): Pool {
  const post = (message: unknown) => structuredClone(message, { transfer: buffersOf(message) });
  return { workers, run: async (lab, makeJob) => post((await loadEvolution(lab)).work(post(makeJob()))) };
}

interface Options {
  seed?: number;
  set?: Settings;
  changes?: Change[];
  pool?: Pool;
}

export function recipeOf<L extends LabTypes>(evolution: Evolution<L>, { seed = 1, set, changes = [] }: Options = {}) {
  return { seed, settings: { ...defaults(evolution.table), ...set }, changes };
}

/** Every step of a run, and how it ended. */
export async function train<L extends LabTypes>(evolution: Evolution<L>, generations: number, options: Options = {}) {
  let run = newRun<L>(recipeOf(evolution, options));
  const steps: Step<L>[] = [];
  while (run.generations < generations) {
    const step = await advanceRun(evolution, options.pool ?? inPlacePool(), run);
    steps.push(step);
    run = step.run;
  }
  return { run, steps };
}
