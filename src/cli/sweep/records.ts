/** A sweep's runs: their keys, their results and their lines. */

import * as v from 'valibot';
import { type RunSpec, specsOf } from '../../core/experiment/plan';
import type { RunResult } from '../../core/experiment/result';
import { RESULT } from '../../core/format/experiment';
import { onScale, type SweepPlan, type SweepVariant, variantCode } from '../../core/format/sweep';

export interface KeyedSpec extends RunSpec {
  readonly variant: SweepVariant;
  readonly rules: number;
  /** Follows from all that decides the run, and from nothing else. It names the run's file and its job. */
  readonly key: string;
}

export function keyedSpecs(plan: SweepPlan): KeyedSpec[] {
  const { lab, rules, length, unseen, variants, seeds } = plan;
  const known = new Map(variants.map((variant) => [variant.name, { variant, code: variantCode(plan, variant) }]));
  return specsOf({ lab, length, unseen, variants, seeds }).map((spec) => {
    const { variant, code } = known.get(spec.variant.name) as { variant: SweepVariant; code: string };
    return { ...spec, variant, rules, key: `${code}-${spec.seed}` };
  });
}

/** Takes a result from a file or a worker. Null unless it is whole and fits the spec. */
export function resultFor({ variant, seed, length, unseen }: KeyedSpec, given: unknown): RunResult | null {
  const parsed = v.safeParse(RESULT, given);
  if (!parsed.success) return null;
  const { curve, cost, best } = parsed.output;
  const end = curve[curve.length - 1];
  const fits =
    end.cost === cost &&
    end.best === best &&
    curve.every((point, index) => index === 0 || point.cost > curve[index - 1].cost) &&
    ('budget' in length || end.generation < length.generations) &&
    (unseen === undefined) === (parsed.output.unseen === undefined);
  return fits ? { variant: variant.name, seed, ...onScale(parsed.output, variant.settings) } : null;
}

/** A run in a line of `--json` and a row of the CSV. It holds no time, so it is the same wherever the run was done. */
export function lineOf({ curve, summary, variant, seed, cost, succeeded, unseen, hash }: RunResult): object {
  const head = { variant, seed, generations: curve[curve.length - 1].generation + 1 };
  const { progress, ...rest } = summary;
  // The head comes first, and nothing in a summary replaces it. Newer columns of the CSV come last.
  return {
    ...head,
    ...rest,
    ...head,
    cost,
    succeeded,
    ...(unseen !== undefined && { unseen }),
    hash,
    ...(progress !== undefined && { progress }),
  };
}
