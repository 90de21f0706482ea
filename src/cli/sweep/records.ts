/** A sweep's plan and runs as they are kept in its folder, sent through a queue and printed. */
import * as v from 'valibot';
import { type RunSpec, specsOf } from '../../core/experiment/plan';
import type { RunResult } from '../../core/experiment/result';
import { distinct, list, object, whole } from '../../core/format/fields';
import { SEED } from '../../core/format/recipe';
import { ID, NUMBER, SWITCH, TEXT } from '../../core/json-file';
import { MAX_ROWS } from '../../core/training/history';
import { digest } from '../../core/typed-json';

/** Goes up when the layout of a folder's files or of a job changes. */
export const SWEEP_FORMAT = 1;

export const SETTINGS = v.record(TEXT, v.union([NUMBER, SWITCH, TEXT], 'must be a plain value'), 'must be an object');

const VARIANT = object({ name: TEXT, varied: SETTINGS, success: TEXT, settings: SETTINGS });

/** It holds its own words, so that a report needs no lab and still reads a sweep from older rules. */
export const SWEEP_PLAN = v.object({
  lab: TEXT,
  rules: ID,
  length: v.union([object({ generations: whole(1) }), object({ budget: whole(1) })], 'must be generations or a budget'),
  unseen: v.optional(whole()),
  seeds: distinct(list(SEED, 1), (seed) => seed),
  /** `varied` is what the name says, by key. `success` follows "A run succeeds when". */
  variants: distinct(list(VARIANT, 1), ({ name }) => name),
  /** The preset and the settings that the plan gives every run, for a person to read. */
  shared: SETTINGS,
  units: object({ score: TEXT, cost: TEXT }),
});
export type SweepPlan = v.InferOutput<typeof SWEEP_PLAN>;
export type SweepVariant = SweepPlan['variants'][number];

export interface KeyedSpec extends RunSpec {
  readonly variant: SweepVariant;
  readonly rules: number;
  /** Follows from all that decides the run, and from nothing else. It names the run's file and its job. */
  readonly key: string;
}

const POINT = { cost: NUMBER, best: NUMBER, succeeded: SWITCH };
const RESULT = v.object({
  ...POINT,
  curve: v.pipe(v.array(v.object({ generation: ID, ...POINT })), v.nonEmpty(), v.maxLength(MAX_ROWS + 1)),
  allowed: NUMBER,
  scale: TEXT,
  wholeCurveOnScale: v.optional(v.literal(true)),
  unseen: v.optional(NUMBER),
  summary: v.record(v.pipe(TEXT, v.regex(/^\w+$/), v.notValue('summary')), v.nullable(SETTINGS.value)),
  hash: v.pipe(TEXT, v.regex(/^[\da-f]{32}$/)),
});

export function keyedSpecs({ lab, rules, length, unseen, variants, seeds }: SweepPlan): KeyedSpec[] {
  const known = new Map(
    variants.map((variant) => {
      const code = digest({ lab, rules, length, unseen, settings: variant.settings }).slice(0, 20);
      return [variant.name, { variant, code }];
    }),
  );
  return specsOf({ lab, length, unseen, variants, seeds }).map((spec) => {
    const { variant, code } = known.get(spec.variant.name) as { variant: SweepVariant; code: string };
    return { ...spec, variant, rules, key: `${code}-${spec.seed}` };
  });
}

/** All that decides a run. It heads the run's file, and is the whole of its job. */
export function recipeOf({ lab, rules, length, unseen, seed, variant }: KeyedSpec): object {
  return { format: SWEEP_FORMAT, lab, rules, ...length, unseen, seed, settings: variant.settings };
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
  return fits ? onScale({ variant: variant.name, seed, ...parsed.output }, variant.settings) : null;
}

/**
 * In an older result on fresh levels, generation 0 has its score on those levels and not in validation. That point is left
 * out. If it is the only one, the summary has its right score.
 */
function onScale(result: RunResult, settings: SweepVariant['settings']): RunResult {
  const { curve, summary, wholeCurveOnScale } = result;
  if (wholeCurveOnScale || !settings.levelsPerGeneration || curve[0].generation > 0) return result;
  if (curve.length > 1) return { ...result, curve: curve.slice(1) };
  const best = Number(summary.best);
  return { ...result, best, curve: [{ ...curve[0], best }] };
}

/** A run in a line of `--json` and a row of the CSV. It holds no time, so it is the same wherever the run was done. */
export function lineOf({ curve, summary, variant, seed, cost, succeeded, unseen, hash }: RunResult): object {
  const head = { variant, seed, generations: curve[curve.length - 1].generation + 1 };
  // The head comes first, and nothing in a summary replaces it.
  return { ...head, ...summary, ...head, cost, succeeded, ...(unseen !== undefined && { unseen }), hash };
}
