/** Does one run of an experiment, and keeps what a comparison needs of it. */
import type { Evolution, Pool } from '../training/evolution';
import { withRows } from '../training/history';
import { advanceRun, hashRun, newRun, turnOf } from '../training/run';
import type { RunOrder } from './plan';

export interface CurvePoint {
  readonly generation: number;
  /** The sizes of the generations so far, added up. */
  readonly evaluations: number;
  /** The best that the run has seen so far. */
  readonly best: number;
}

export interface RunResult {
  /** The variant's name. */
  readonly variant: string;
  readonly seed: number;
  /** Thinned as a run's rows are, so runs of one length have the same generations. */
  readonly curve: readonly CurvePoint[];
  /** The end of the curve. */
  readonly best: number;
  /** These two are as `train --json` prints them for the same seed and settings. */
  readonly summary: Readonly<Record<string, unknown>>;
  readonly hash: string;
}

/** All the work is done in place: an experiment is spread over threads by whole runs. `onProgress` gets the share done. */
export async function carryOut(
  evolution: Evolution,
  { variant, seed, generations }: RunOrder,
  onProgress?: (share: number) => void,
): Promise<RunResult> {
  const inPlace: Pool = { workers: 1, run: async (_, makeJob) => evolution.work(makeJob()) };
  let run = newRun({ seed, settings: variant.settings, changes: [] });
  let curve: readonly CurvePoint[] = [];
  for (let generation = 0; generation < generations; generation++) {
    ({ run } = await advanceRun(evolution, inPlace, run));
    const evaluations = run.generations * Number(variant.settings.population);
    curve = withRows(curve, [{ generation, evaluations, best: evolution.best(run.state).score }]);
    onProgress?.(run.generations / generations);
  }
  const summary = evolution.summary(run.state, turnOf(run, generations - 1));
  return { variant: variant.name, seed, curve, best: evolution.best(run.state).score, summary, hash: hashRun(run) };
}
