/** Cases that are bred against the champion. The loop keeps them and hands them round, and the task does the breeding. */
import type { Settings } from '../settings';
import { mean } from '../statistics';
import type { Metric } from './metric';

/** A generated case after some edits. */
export interface BredCase {
  readonly seed: number;
  /** Whole numbers, each of which the task reads as one edit. */
  readonly edits: readonly number[];
  /** The generations in which it joined the pool, and in which a champion last tried it. */
  readonly born: number;
  readonly tried: number;
  /** The share of it that that champion managed. It is 1 only for a finish. */
  readonly reach: number;
  /** How many obstacles it holds, by the task's own count. */
  readonly obstacles: number;
  /** Where a generation plays pieces of cases: whole numbers that name the piece around that champion's failure. */
  readonly cut?: readonly number[];
}

export const POOL_SIZE = 32;
/** A case that has had so many has no more children. */
export const MAX_EDITS = 40;

export interface BredPool {
  readonly cases: readonly BredCase[];
  readonly frames: number;
}

interface Scorer {
  readonly metric: Metric;
  scoringOf(settings: Settings): string;
}

interface Before {
  readonly settings: Settings;
  readonly state: { readonly casePool?: readonly BredCase[] };
}

/** The pool that a generation plays and breeds from. It starts again when the scoring changes. */
export function casePoolOf(task: Scorer, previous: Before | null, settings: Settings): readonly BredCase[] {
  if (!previous?.state.casePool || !task.metric.cases?.(settings).pool) return [];
  return task.scoringOf(previous.settings) === task.scoringOf(settings) ? previous.state.casePool : [];
}

export function poolFigures(pool: readonly BredCase[]): { poolEdits: number; poolObstacles: number } {
  return {
    poolEdits: mean(pool.map(({ edits }) => edits.length)),
    poolObstacles: mean(pool.map(({ obstacles }) => obstacles)),
  };
}
