/** A sweep's plan and runs, as its folder keeps them and its queue sends them. */
import * as v from 'valibot';
import { InputError } from '../input-error';
import { ID, shaped, TEXT, textOf } from '../json-file';
import { digest } from '../typed-json';
import { PLAN_FIELDS, type RESULT, SETTINGS } from './experiment';
import { distinct, list } from './fields';
import { MODULES } from './modules';

/** Goes up when the layout of a folder's files or of a job changes. */
const SWEEP_FORMAT = 1;

const VARIANT = v.object({ name: TEXT, varied: SETTINGS, success: TEXT, settings: SETTINGS, modules: MODULES });

/** It holds its own words, so that a report needs no lab and still reads a sweep from older rules. */
export const SWEEP_PLAN = v.object({
  ...PLAN_FIELDS,
  rules: ID,
  /** `varied` is what the name says, by key. `success` follows "A run succeeds when". */
  variants: distinct(list(VARIANT, 1), ({ name }) => name),
  /** The preset and the settings that the plan gives every run, for a person to read. */
  shared: SETTINGS,
  units: v.object({ score: TEXT, cost: TEXT, cases: v.optional(TEXT) }),
  /** See `variesFormula`. */
  byProgress: v.optional(v.literal(true)),
});
export type SweepPlan = v.InferOutput<typeof SWEEP_PLAN>;
export type SweepVariant = SweepPlan['variants'][number];

type Basis = Pick<SweepPlan, 'lab' | 'rules' | 'length' | 'unseen'>;
type Result = v.InferOutput<typeof RESULT>;

const SEALED = v.looseObject({ format: ID, checksum: TEXT });

const JOB_HEAD = v.object({ format: ID });
const JOB = v.strictObject(
  {
    format: ID,
    lab: TEXT,
    rules: ID,
    generations: v.optional(ID),
    budget: v.optional(ID),
    unseen: v.optional(ID),
    seed: ID,
    settings: SETTINGS,
    modules: MODULES,
  },
  'has no place',
);

/** Starts the names of a variant's files and jobs. It follows from all that decides its runs but the seed. */
export function variantCode({ lab, rules, length, unseen }: Basis, { settings, modules }: SweepVariant): string {
  return digest({ lab, rules, length, unseen, settings, modules }).slice(0, 20);
}

/** All that decides a run. It heads the run's file, and is the whole of its job. */
export function recipeOf({
  lab,
  rules,
  length,
  unseen,
  seed,
  variant,
}: Basis & { seed: number; variant: SweepVariant }): object {
  const { settings, modules } = variant;
  return { format: SWEEP_FORMAT, lab, rules, ...length, unseen, seed, settings, ...(modules && { modules }) };
}

export function restoreJob(data: unknown): v.InferOutput<typeof JOB> {
  if (!v.is(JOB_HEAD, data)) throw new InputError('This job is not a run of a sweep.');
  if (data.format !== SWEEP_FORMAT) {
    throw new InputError(`The sweep has format ${data.format}, and the worker has format ${SWEEP_FORMAT}.`);
  }
  return shaped('job', JOB, data);
}

/**
 * In an older result on fresh levels, generation 0 has its score on those levels and not in validation. That point is left
 * out. If it is the only one, the summary has its right score.
 */
export function onScale(result: Result, settings: SweepVariant['settings']): Result {
  const { curve, summary, wholeCurveOnScale } = result;
  if (wholeCurveOnScale || !settings.levelsPerGeneration || curve[0].generation > 0) return result;
  if (curve.length > 1) return { ...result, curve: curve.slice(1) };
  const best = Number(summary.best);
  return { ...result, best, curve: [{ ...curve[0], best }] };
}

/** The text of a file of the folder. */
export function seal(content: object): string {
  const file = { format: SWEEP_FORMAT, ...content };
  return `${JSON.stringify({ ...file, checksum: checksumOf(file) })}\n`;
}

/** Null for a file that is not as it was written. */
export function unseal(bytes: Uint8Array): Record<string, unknown> | null {
  let file: unknown;
  try {
    file = JSON.parse(textOf(bytes));
  } catch {
    return null;
  }
  if (!v.is(SEALED, file)) return null;
  const { checksum, ...content } = file;
  if (file.format > SWEEP_FORMAT) {
    throw new InputError(
      `It has format ${file.format}, and this Evolarium reads up to ${SWEEP_FORMAT}. Use a newer one.`,
    );
  }
  return checksum === checksumOf(content) ? content : null;
}

/** Unlike a saved run's, so that neither file can pass for the other. */
function checksumOf(content: object): string {
  return digest({ sweep: content });
}
