/** An experiment as rows for a CSV. Names are users' text, so write them with papaparse's `escapeFormulae`. */
import type { Comparison } from './compare';
import type { RunResult } from './result';

type Row = Record<string, string | number | boolean>;

/** One for each run, at its own end. */
export function runRows(results: readonly RunResult[]): Row[] {
  const tested = results.some(({ unseen }) => unseen !== undefined);
  return results.map(({ variant, seed, curve, cost, best, succeeded, unseen, hash }) => ({
    variant,
    seed,
    generations: curve[curve.length - 1].generation + 1,
    cost,
    best,
    succeeded,
    ...(tested && { unseen: unseen ?? '' }),
    hash,
    progress: curve[curve.length - 1].progress ?? best,
  }));
}

/** One for each run and generation. */
export function curveRows(results: readonly RunResult[]): Row[] {
  return results.flatMap(({ variant, seed, curve }) =>
    curve.map(({ generation, cost, best, succeeded, progress = best }) => ({
      variant,
      seed,
      generation,
      cost,
      best,
      succeeded,
      progress,
    })),
  );
}

/** One for each variant, at the cost that all share. */
export function variantRows({
  measure,
  byProgress,
  seeds,
  cost,
  standings,
  differences,
  confidence,
}: Comparison): Row[] {
  return standings.map(({ name, spread, successes, successInterval }) => {
    const difference = differences.find((each) => each.name === name);
    return {
      variant: name,
      seeds: seeds.length,
      cost,
      measure,
      ...spread,
      successes,
      successLow: successInterval[0],
      successHigh: successInterval[1],
      difference: difference && difference.finding !== 'incomparable' ? difference.mean : '',
      differenceLow: difference?.interval?.[0] ?? '',
      differenceHigh: difference?.interval?.[1] ?? '',
      confidence: difference?.interval ? confidence : '',
      finding: difference?.finding ?? '',
      ...(byProgress && { byProgress }),
    };
  });
}
