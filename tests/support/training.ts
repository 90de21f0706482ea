/** Training with no workers. */
import type { Change } from '../../src/core/recipe';
import { defaults, type Settings } from '../../src/core/settings';
import type { Evolution, LabTypes, Pool } from '../../src/core/training/evolution';
import { advanceRun, hashRun, newRun, type Step } from '../../src/core/training/run';
import { EVOLVING_LABS, loadEvolution } from '../../src/labs/evolutions';
import { parseLink, parseRoute } from '../../src/store/link';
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

/** The best and mean score and the hash of each generation, up to the one at which a link opens. */
export async function followLink(link: string) {
  const { lab, query } = parseRoute(link);
  const evolution = await loadEvolution(lab);
  const { recipe, generation } = parseLink(evolution, query);
  const { steps } = await train(evolution, generation + 1, { ...recipe, set: recipe.settings, pool: inPlacePool(2) });
  return {
    best: steps.map(({ row }) => row.best),
    mean: steps.map(({ row }) => row.mean),
    hashes: steps.map(({ run }) => hashRun(run)),
  };
}
