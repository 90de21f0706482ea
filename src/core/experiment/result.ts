/** Does one run of an experiment, and keeps what a comparison needs of it. */

import { hashRun } from '../format/hash';
import { withoutFormula } from '../formula/progress';
import { defaults } from '../settings';
import { withRows } from '../training/history';
import { poolInPlace } from '../training/jobs';
import { advanceRun } from '../training/loop';
import type { Run } from '../training/run';
import { newRun } from '../training/run';
import type { State } from '../training/state';
import { standingOf, summariseRun } from '../training/summary';
import type { Task } from '../training/task';
import { costOf } from '../training/validation';
import type { RunSpec } from './plan';

/** Where a run stands after a generation. */
export interface CurvePoint {
  readonly generation: number;
  /** The attempts charged so far. See `Metric`. */
  readonly cost: number;
  /** The best score that the run has seen so far, on the run's `scale`. */
  readonly best: number;
  /** Under a formula: what the one behind `best` scores under the lab's own rule. */
  readonly progress?: number;
  readonly succeeded: boolean;
}

/** Plain data that survives JSON. */
export interface RunResult {
  /** The variant's name. */
  readonly variant: string;
  readonly seed: number;
  /** Thinned as a run's rows are. The first and the last generation always stay. */
  readonly curve: readonly CurvePoint[];
  /** These three are the end of the curve. */
  readonly cost: number;
  readonly best: number;
  readonly succeeded: boolean;
  /** The cost up to which the curve holds: the budget, if the run had one and kept to it, or else `cost`. */
  readonly allowed: number;
  /** That of its progress, whatever its formula. See `Metric`. */
  readonly scale: string;
  /** Missing in a result from an older version, whose first point could be a score on fresh levels. */
  readonly wholeCurveOnScale?: true;
  /** The share of the unseen test levels that the champion finishes. It is there if the spec asks for it. */
  readonly unseen?: number;
  /** These two are as `train --json` prints them for the same seed and settings. */
  readonly summary: Readonly<Record<string, unknown>>;
  readonly hash: string;
}

/**
 * All the work is done in place: an experiment is spread over threads by whole runs. `onProgress` gets the share done,
 * at most a hundred times.
 */
export async function carryOut(
  task: Task,
  { variant, seed, length, unseen }: RunSpec,
  onProgress?: (share: number) => void,
): Promise<RunResult> {
  const settings = { ...defaults(task.table), ...variant.settings };
  const { metric } = task;
  const { generations, budget } = { generations: Infinity, budget: Infinity, ...length };
  const inPlace = poolInPlace(task);
  let run = newRun({ seed, settings, changes: [] });
  let curve: readonly CurvePoint[] = [];
  let cost = 0;
  let told = 0;
  do {
    const generation = run.generations;
    ({ run } = await advanceRun(task, inPlace, run));
    cost += costOf(metric, settings, generation);
    curve = withRows(curve, [{ generation, cost, ...standingOf(task, run) }]);
    const hundredths = Math.floor(100 * Math.min(Math.max(run.generations / generations, cost / budget), 1));
    if (hundredths > told) onProgress?.(hundredths / 100);
    told = hundredths;
  } while (run.generations < generations && cost + costOf(metric, settings, run.generations) <= budget);

  const { best, succeeded } = curve[curve.length - 1];
  return {
    variant: variant.name,
    seed,
    curve,
    cost,
    best,
    succeeded,
    allowed: 'budget' in length ? Math.max(budget, cost) : cost,
    scale: metric.scale(withoutFormula(settings)),
    wholeCurveOnScale: true,
    ...(unseen && task.unseen ? { unseen: unseenShare(task, run, unseen) } : {}),
    summary: summariseRun(task, run),
    hash: hashRun(task, run),
  };
}

function unseenShare(task: Task, { state, recipe }: Run, count: number): number {
  let finished = 0;
  for (const batch of task.unseen?.((state as State).best.genome, recipe.settings, recipe, count) ?? []) {
    finished += batch.filter((trial) => trial.finished).length;
  }
  return finished / count;
}
