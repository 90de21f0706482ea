/** A run's result, as a sweep's folder and the browser keep it, and the page's latest experiment. */
import * as v from 'valibot';
import { ID, NUMBER, SWITCH, shaped, TEXT } from '../json-file';
import { MAX_ROWS } from '../training/history';
import { distinct, list, object, whole } from './fields';
import { SEED } from './recipe';

export const SETTINGS = v.record(TEXT, v.union([NUMBER, SWITCH, TEXT], 'must be a plain value'), 'must be an object');

/** What every plan of runs states. */
export const PLAN_FIELDS = {
  lab: TEXT,
  length: v.union([object({ generations: whole(1) }), object({ budget: whole(1) })], 'must be generations or a budget'),
  unseen: v.optional(whole()),
  seeds: distinct(list(SEED, 1), (seed) => seed),
};

const POINT = { cost: NUMBER, best: NUMBER, progress: v.optional(NUMBER), succeeded: SWITCH };
export const RESULT = v.object({
  ...POINT,
  curve: v.pipe(v.array(v.object({ generation: ID, ...POINT })), v.nonEmpty(), v.maxLength(MAX_ROWS + 1)),
  allowed: NUMBER,
  scale: TEXT,
  wholeCurveOnScale: v.optional(v.literal(true)),
  unseen: v.optional(NUMBER),
  summary: v.record(v.pipe(TEXT, v.regex(/^\w+$/), v.notValue('summary')), v.nullable(SETTINGS.value)),
  hash: v.pipe(TEXT, v.regex(/^[\da-f]{32}$/)),
});

const EXPERIMENT = object({
  study: object({
    title: TEXT,
    plan: object({ ...PLAN_FIELDS, variants: list(object({ name: TEXT, settings: SETTINGS }), 1) }),
    measure: TEXT,
    guided: v.optional(object({ guide: object({ name: TEXT }) })),
  }),
  results: list(object({ variant: TEXT, seed: SEED, ...RESULT.entries })),
});

/** Throws an `InputError` that names the field that is wrong. */
export function checkExperiment(stored: unknown): void {
  shaped('experiment', EXPERIMENT, stored);
}
