/** An experiment: every variant of the settings, on every seed. */

import { hasFormula } from '../formula/progress';
import { MAX_SEED } from '../recipe';
import type { Settings } from '../settings';
import { type Metric, unitOf } from '../training/metric';

export interface Variant<S extends Settings = Settings> {
  /** No two in a plan have the same. */
  readonly name: string;
  readonly settings: S;
}

/** A number of generations, or as many whole ones as a budget of attempts pays for. A run has at least one. */
export type RunLength = { readonly generations: number } | { readonly budget: number };

interface RunBasis {
  readonly lab: string;
  readonly length: RunLength;
  /** Each run's champion is tested on this many unseen levels, if the lab has them. */
  readonly unseen?: number;
}

export interface ExperimentPlan<S extends Settings = Settings> extends RunBasis {
  readonly variants: readonly Variant<S>[];
  readonly seeds: readonly number[];
}

/** One run of a plan. It needs nothing else, so it can be done anywhere. */
export interface RunSpec extends RunBasis {
  readonly variant: Variant;
  readonly seed: number;
}

/** Seed by seed, so that the variants are level in an experiment that is stopped early. */
export function specsOf({ variants, seeds, ...basis }: ExperimentPlan): RunSpec[] {
  return seeds.flatMap((seed) => variants.map((variant) => ({ ...basis, variant, seed })));
}

/** Scores of two formulas do not compare, so variants that differ in theirs are compared by progress. */
export function variesFormula(variants: readonly Pick<Variant, 'settings'>[]): boolean {
  return new Set(variants.map(({ settings }) => hasFormula(settings) && settings.fitness)).size > 1;
}

/** The unit of what these variants are compared by. */
export function comparedUnit(metric: Pick<Metric, 'unit'>, variants: readonly Pick<Variant, 'settings'>[]): string {
  return variesFormula(variants) ? metric.unit : unitOf(metric, variants[0].settings);
}

/** `first` and the seeds after it. They wrap round at the largest. */
export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => (first + index) % (MAX_SEED + 1));
}
