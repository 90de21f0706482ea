/** Does one run of an experiment, and keeps what a comparison needs of it. */
import type { Evolution, Pool } from '../training/evolution';
import { withRows } from '../training/history';
import { advanceRun, hashRun, newRun, turnOf } from '../training/run';
import type { RunOrder } from './plan';

/** Where a run stands after a generation. */
export interface CurvePoint {
  readonly generation: number;
  /** The attempts charged so far. See `Yardstick`. */
  readonly cost: number;
  /** The best score that the run has seen so far, on the run's `scale`. */
  readonly best: number;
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
  /** See `Yardstick`. */
  readonly scale: string;
  /** Missing in a result from an older version, whose first point could be a score on fresh levels. */
  readonly wholeCurveOnScale?: true;
  /** The share of the unseen test levels that the champion finishes. It is there if the order asks for it. */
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
  evolution: Evolution,
  { variant, seed, length, unseen }: RunOrder,
  onProgress?: (share: number) => void,
): Promise<RunResult> {
  const { settings } = variant;
  const { yardstick } = evolution;
  const { generations, budget } = { generations: Infinity, budget: Infinity, ...length };
  const inPlace: Pool = { workers: 1, run: async (_, makeJob) => evolution.work(makeJob()) };
  let run = newRun({ seed, settings, changes: [] });
  let curve: readonly CurvePoint[] = [];
  let cost = 0;
  let told = 0;
  do {
    const generation = run.generations;
    ({ run } = await advanceRun(evolution, inPlace, run));
    cost += yardstick.cost(settings, generation);
    curve = withRows(curve, [{ generation, cost, ...evolution.standing(run.state, turnOf(run, generation)) }]);
    const hundredths = Math.floor(100 * Math.min(Math.max(run.generations / generations, cost / budget), 1));
    if (hundredths > told) onProgress?.(hundredths / 100);
    told = hundredths;
  } while (run.generations < generations && cost + yardstick.cost(settings, run.generations) <= budget);

  const { best, succeeded } = curve[curve.length - 1];
  return {
    variant: variant.name,
    seed,
    curve,
    cost,
    best,
    succeeded,
    allowed: 'budget' in length ? Math.max(budget, cost) : cost,
    scale: yardstick.scale(settings),
    wholeCurveOnScale: true,
    ...(unseen && evolution.unseen ? { unseen: evolution.unseen(run.state, run.recipe, unseen) } : {}),
    summary: evolution.summary(run, turnOf(run, run.generations - 1)),
    hash: hashRun(run),
  };
}
