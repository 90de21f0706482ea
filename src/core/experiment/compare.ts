/** Sets the runs of several variants side by side, at equal cost and on the same seeds. */
import { clamp } from '../maths';
import { mean, shareInterval, spreadIndexes, sum, topIndexes } from '../statistics';
import { bootstrapInterval, pairsNeeded } from './bootstrap';
import type { CurvePoint, RunResult } from './result';
import { type Spread, spreadOf } from './spread';

/** The chance that any difference in one experiment is called real when the variants are alike. */
const RISK = 0.05;
const MAX_POINTS = 200;

/**
 * The best score; the best so far averaged over the cost, which tells a quick climb from a slow one to the same top; or
 * the percentage of unseen levels finished.
 */
export type Measure = 'best' | 'average' | 'unseen';

/** The variant that the others are set against: the first, or the one that turns out to have the highest mean. */
export type Against = 'first' | 'leader';

export interface Standing {
  readonly name: string;
  /** The spread of the best score so far at each of the comparison's `costs`. Null until the first generation is paid for. */
  readonly curve: readonly (Spread | null)[];
  /** The measure for each of the comparison's `seeds`. */
  readonly values: readonly number[];
  readonly spread: Spread;
  readonly successes: number;
  /** Wilson's 95% interval for the share of runs that succeed. */
  readonly successInterval: readonly [low: number, high: number];
}

/** `unsure` could be luck, and `tie` is the same on every seed. The last two allow no test. */
export type Finding = 'higher' | 'lower' | 'unsure' | 'tie' | 'too-few' | 'incomparable';

/** A variant less the one that it is set against, seed by seed. */
export interface Difference {
  readonly name: string;
  readonly against: string;
  readonly mean: number;
  /** For the mean, at the comparison's `confidence`. Null where no test is allowed. */
  readonly interval: readonly [low: number, high: number] | null;
  /** On how many seeds the variant is ahead, and behind. */
  readonly ahead: number;
  readonly behind: number;
  readonly finding: Finding;
}

export interface Comparison {
  readonly measure: Measure;
  /** Whether the progress of each run's best stands in for its score. See `variesFormula`. */
  readonly byProgress: boolean;
  /** Those that every variant has finished, in rising order. Other runs are left out. */
  readonly seeds: readonly number[];
  /** The attempts that every run was allowed. All figures are read at this cost. */
  readonly cost: number;
  /** Rising, up to `cost`. */
  readonly costs: readonly number[];
  /** Whether all scores were earned on the same thing. */
  readonly sameScale: boolean;
  readonly standings: readonly Standing[];
  /** For each variant but the one that they are set against. */
  readonly differences: readonly Difference[];
  /** Of each interval. It rises with their number (Bonferroni), so that `RISK` holds for all together. */
  readonly confidence: number;
  /** With fewer seeds than this, nothing can be told from luck. */
  readonly seedsNeeded: number;
}

/** The risk that is left for each difference. Any variant could have led, so against a leader every pair counts. */
export function riskOfEach(variants: number, against: Against = 'first'): number {
  return RISK / Math.max((variants - 1) * (against === 'leader' ? variants / 2 : 1), 1);
}

/**
 * `names` are the variants'. The order of `results` does not matter. Null until they
 * share a seed, and if one's first generation costs more than another's whole run.
 */
export function compare(
  names: readonly string[],
  results: readonly RunResult[],
  measure: Measure = 'best',
  against: Against = 'first',
  byProgress = false,
): Comparison | null {
  const bySeed = names.map(
    (name) => new Map(results.filter((run) => run.variant === name).map((run) => [run.seed, run])),
  );
  const seeds = [...(bySeed[0]?.keys() ?? [])].filter((seed) => bySeed.every((runs) => runs.has(seed)));
  seeds.sort((a, b) => a - b);
  const groups = bySeed.map((runs) =>
    seeds.map((seed) => runs.get(seed) as RunResult).map((run) => (byProgress ? inProgress(run) : run)),
  );
  const all = groups.flat();
  const cost = all.reduce((least, { allowed }) => Math.min(least, allowed), Infinity);
  if (all.length === 0 || all.some(({ curve }) => curve[0].cost > cost)) return null;

  const costs = costsUpTo(cost, groups);
  const start = Math.max(...groups.map(([{ curve }]) => curve[0].cost));
  const standings = groups.map((runs, index): Standing => {
    const ends = runs.map((run) => pointAt(run, cost) as CurvePoint);
    const values = runs.map((run, place) => {
      if (measure === 'unseen') return 100 * (run.unseen ?? NaN);
      return measure === 'average' && start < cost ? averageOver(run, start, cost) : ends[place].best;
    });
    const successes = ends.filter(({ succeeded }) => succeeded).length;
    return {
      name: names[index],
      curve: costs.map((at) => spreadAt(runs, at)),
      values,
      spread: spreadOf(values),
      successes,
      successInterval: shareInterval(successes, runs.length),
    };
  });

  // A champion is tested on unseen levels only at the end of its run, so that figure cannot be cut back.
  const alike = (a: RunResult, b: RunResult): boolean =>
    measure !== 'unseen' ? a.scale === b.scale : [a, b].every((run) => run.unseen !== undefined && run.cost <= cost);
  const risk = riskOfEach(names.length, against);
  const means = standings.map(({ values }) => mean(values));
  const base = against === 'leader' ? topIndexes(means, 1)[0] : 0;
  return {
    measure,
    byProgress,
    seeds,
    cost,
    costs,
    sameScale: all.every(({ scale }) => scale === all[0].scale),
    standings,
    differences: standings.flatMap((standing, index) =>
      index === base ? [] : differenceOf(standing, standings[base], alike(groups[base][0], groups[index][0]), risk),
    ),
    confidence: 1 - risk,
    seedsNeeded: pairsNeeded(risk),
  };
}

function inProgress(run: RunResult): RunResult {
  return { ...run, curve: run.curve.map((point) => ({ ...point, best: point.progress ?? point.best })) };
}

type Sample = Pick<Standing, 'name' | 'values'>;

export function differenceOf(variant: Sample, first: Sample, comparable: boolean, risk: number): Difference {
  const gaps = variant.values.map((value, place) => value - first.values[place]);
  const ahead = gaps.filter((gap) => gap > 0).length;
  const behind = gaps.filter((gap) => gap < 0).length;
  const interval = comparable ? bootstrapInterval(gaps, risk) : null;
  const finding = (): Finding => {
    if (!interval) return comparable ? 'too-few' : 'incomparable';
    if (ahead + behind === 0) return 'tie';
    return interval[0] > 0 ? 'higher' : interval[1] < 0 ? 'lower' : 'unsure';
  };
  return { name: variant.name, against: first.name, mean: mean(gaps), interval, ahead, behind, finding: finding() };
}

/** The last generation that `cost` pays for. */
function pointAt({ curve }: RunResult, cost: number): CurvePoint | undefined {
  let paid = 0;
  for (let end = curve.length; paid < end; ) {
    const middle = (paid + end) >> 1;
    if (curve[middle].cost <= cost) paid = middle + 1;
    else end = middle;
  }
  return curve[paid - 1];
}

/** Each score holds until the next generation is paid for. */
function averageOver({ curve }: RunResult, from: number, to: number): number {
  const held = (index: number): number =>
    clamp(curve[index + 1]?.cost ?? to, from, to) - clamp(curve[index].cost, from, to);
  return sum(curve.map(({ best }, index) => best * held(index))) / (to - from);
}

function spreadAt(runs: readonly RunResult[], cost: number): Spread | null {
  const scores = runs.flatMap((run) => pointAt(run, cost)?.best ?? []);
  return scores.length === runs.length ? spreadOf(scores) : null;
}

/** Where generations end. Cost does not depend on the seed, so one run stands for its variant. */
function costsUpTo(cost: number, groups: readonly (readonly RunResult[])[]): number[] {
  const ends = new Set(groups.flatMap(([{ curve }]) => curve.map((point) => point.cost)));
  const before = [...ends].filter((end) => end < cost).sort((a, b) => a - b);
  return [...spreadIndexes(before.length, MAX_POINTS - 1).map((index) => before[index]), cost];
}
