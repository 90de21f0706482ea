/** An experiment: every variant of the settings, on every seed. */
import { MAX_SEED } from '../recipe';
import type { Settings } from '../settings';

export interface Variant<S extends Settings = Settings> {
  readonly name: string;
  readonly settings: S;
}

export interface ExperimentPlan<S extends Settings = Settings> {
  readonly lab: string;
  readonly variants: readonly Variant<S>[];
  readonly seeds: readonly number[];
  /** Of each run. At least 1. */
  readonly generations: number;
}

/** One run of a plan. It needs nothing else, so it can be done anywhere. */
export interface RunOrder {
  readonly lab: string;
  readonly variant: Variant;
  readonly seed: number;
  readonly generations: number;
}

/** Seed by seed, so that the variants are level in an experiment that is stopped early. */
export function ordersOf({ lab, variants, seeds, generations }: ExperimentPlan): RunOrder[] {
  return seeds.flatMap((seed) => variants.map((variant) => ({ lab, variant, seed, generations })));
}

/** `first` and the seeds after it. They wrap round at the largest. */
export function seedsFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => (first + index) % (MAX_SEED + 1));
}
