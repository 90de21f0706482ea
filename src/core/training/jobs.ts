/** What a pool worker does. Typed arrays at the top level of a job or result are moved, not copied, so they must be new. */
import { hasFormula, progressOf } from '../formula/progress';
import type { Genome } from '../neural/genome';
import { type PackedGraphs, unpackGraphs } from '../neural/packed-graphs';
import { Vector } from '../neural/vector';
import { genesOf } from '../neural/vector-layout';
import { optimizerOf } from '../optimizers/optimizers';
import { mean, sum } from '../statistics';
import type { Turn } from '../turn';
import type { BredCase, BredPool } from './case-pool';
import { drawVectors } from './founders';
import type { Pool } from './pool';
import type { Results } from './population';
import type { Task } from './task';
import type { CaseSet } from './validation';

/** Some genomes to make, if they are still to be made, and score. */
export type ScoringJob = {
  readonly turn: Turn;
  readonly hardCases: readonly number[];
  readonly casePool?: readonly BredCase[];
  readonly count: number;
} & (
  | { readonly kind: 'vectors'; readonly packed: Float64Array }
  | ({ readonly kind: 'graphs' } & PackedGraphs)
  | { readonly kind: 'founders'; readonly firstPlace: number }
  /** Beside `kind` lie the fields of the optimiser's batch. */
  | { readonly kind: 'children' }
);

export interface ScoringResult extends Results {
  /** The vectors that the job made, packed. */
  readonly made?: Float64Array;
  readonly frames: number;
}

/** The last champion, in cases that it has not seen. */
export interface ValidationJob {
  readonly kind: CaseSet;
  readonly turn: Turn;
  readonly genome: Genome;
}

export interface ValidationResult {
  readonly score: number;
  /** Under a formula: the same under the lab's own rule. */
  readonly progress?: number;
  /** The share that it finished, and the seeds of the rest, each followed by its `cut` if it has one. */
  readonly share: number;
  readonly failed: readonly number[];
  readonly frames: number;
}

/** One generation of the cases that are bred against the last champion. */
interface PoolJob extends Omit<ValidationJob, 'kind'> {
  readonly kind: 'pool';
  readonly casePool: readonly BredCase[];
}

export type Job = ScoringJob | ValidationJob | PoolJob;

export function doJob(task: Task, job: Job): ScoringResult | ValidationResult | BredPool | Promise<BredPool> {
  if (job.kind === 'pool') return task.breedCases?.(job.genome, job.turn, job.casePool) ?? { cases: [], frames: 0 };
  if ('genome' in job) return validate(task, job);
  const { turn, hardCases, casePool } = job;
  const evaluate = (genomes: readonly Genome[]): ScoringResult => task.evaluate(genomes, turn, hardCases, casePool);
  if (job.kind === 'graphs') return evaluate(unpackGraphs(job));
  if (job.kind === 'vectors') return evaluate(Vector.unpack(job.packed, job.packed.length / job.count));
  const genes = genesOf(task.blueprint(turn.settings));
  const made = makeVectors(task, job, genes);
  return { made, ...evaluate(Vector.unpack(made, genes)) };
}

/** Does every job on this thread. */
export function poolInPlace(task: Task): Pool {
  return { workers: 1, run: async (_lab, makeJob) => doJob(task, makeJob() as Job) };
}

export function validate(task: Task, { kind, turn, genome }: ValidationJob): ValidationResult {
  const trials = task.tryOn?.(kind, genome, turn) ?? [];
  const failed = trials.filter(({ finished }) => !finished);
  return {
    score: mean(trials.map(({ score }) => score)),
    ...(hasFormula(turn.settings) && { progress: mean(trials.map(progressOf)) }),
    share: (trials.length - failed.length) / trials.length,
    failed: failed.flatMap(({ seed, cut = [] }) => [seed, ...cut]),
    frames: sum(trials.map(({ frames }) => frames)),
  };
}

function makeVectors(task: Task, job: ScoringJob, genes: number): Float64Array {
  const { settings } = job.turn;
  const fast = job.kind === 'children' && task.fastBreeder?.(String(settings.optimizer), job, genes);
  if (fast) return fast;
  const packed = new Float64Array(job.count * genes);
  const genomes = Vector.unpack(packed, genes);
  if (job.kind === 'founders') drawVectors(task, job.turn, job.firstPlace, genomes);
  else optimizerOf(settings).make?.(job, genomes);
  return packed;
}
