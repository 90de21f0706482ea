/** A run's champion as it enters a race, and the check that its recipe really gives it. */
import { hashRun } from '../format/hash';
import { InputError } from '../input-error';
import type { Recipe } from '../recipe';
import type { Settings } from '../settings';
import { championAt, turnFor } from '../training/champion';
import type { Champion } from '../training/individual';
import { advanceRun } from '../training/loop';
import type { Pool, Watcher } from '../training/pool';
import { newRun, type Run, turnOf } from '../training/run';
import { evaluationsOf } from '../training/summary';
import type { Task } from '../training/task';
import { digest } from '../typed-json';
import { counted, grouped } from '../words';

/** Plain data, and small whatever the size of its run. */
export interface Entrant {
  readonly champion: Champion;
  /** Those that the champion plays under in its own run. */
  readonly settings: Settings;
  readonly recipe: Recipe;
  readonly generations: number;
  readonly evaluations: number;
}

export const MAX_GENERATIONS = 1_000_000;
/** So that one mistyped link does not hold up a class for days. */
export const MAX_RECOMPUTED = 10_000_000;

/** The best that a run has seen, or the holder of a cell of its grid. */
export function championOf(task: Task, run: Run, cell: number | null): Champion {
  if (run.state === null) throw new InputError('This run has no champion yet.');
  const { best, grid } = run.state;
  if (cell === null) return best;
  if (!grid?.cells.includes(cell)) throw new InputError(`The link names cell ${cell} of the grid, which is empty.`);
  return championAt(task, grid, grid.cells.indexOf(cell), turnOf(run, run.generations - 1).settings);
}

export function entrantOf(task: Task, run: Run, champion: Champion): Entrant {
  const { recipe, generations } = run;
  const { settings } = turnFor(champion, turnOf(run, generations - 1));
  return { champion, settings, recipe, generations, evaluations: checkBudget(task, run, Infinity) };
}

/** The evaluations that so many generations of a recipe cost. Throws if that is more than `budget`. */
export function checkBudget(task: Task, run: Pick<Run, 'recipe' | 'generations'>, budget: number): number {
  if (run.generations > MAX_GENERATIONS) {
    throw new InputError(
      `An entry can go up to generation ${grouped(MAX_GENERATIONS - 1)}, not ${grouped(run.generations - 1)}.`,
    );
  }
  const cost = evaluationsOf(task, run);
  if (cost <= budget) return cost;
  throw new InputError(`It takes ${counted(cost, 'evaluation')}, which is over the budget of ${grouped(budget)}.`);
}

/** Null if the run's recipe gives this very run, and otherwise a sentence on what differs. It stops at the first sign. */
export async function verify(task: Task, pool: Pool, claimed: Run, watcher: Watcher = {}): Promise<string | null> {
  const rows = new Map(claimed.rows.map((row) => [row.generation, row]));
  let run = newRun(claimed.recipe);
  while (run.generations < claimed.generations) {
    const step = await advanceRun(task, pool, run, { signal: watcher.signal });
    const { generation, best, mean } = step.row;
    const row = rows.get(generation);
    if (row && (row.best !== best || row.mean !== mean)) {
      return `Its recipe gives other scores in generation ${generation}.`;
    }
    run = step.run;
    watcher.onProgress?.(run.generations / claimed.generations);
  }
  if (hashRun(task, run) !== hashRun(task, claimed)) {
    return `Its recipe gives another run after generation ${run.generations - 1}.`;
  }
  // A hash leaves out some of a champion.
  const championsOf = (each: Run): string =>
    digest([each.state?.best, each.champion].map((one) => one && [one.id, one.score, one.genome, settingsOf(one)]));
  const settingsOf = (champion: Champion): Settings => turnFor(champion, turnOf(run, run.generations - 1)).settings;
  return championsOf(run) === championsOf(claimed) ? null : 'Its recipe gives another champion.';
}
