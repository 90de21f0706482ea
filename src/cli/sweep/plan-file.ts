/** Reads a sweep's plan. Whatever is wrong with it is refused here, before any work. */

import * as v from 'valibot';
import { comparedUnit, variesFormula } from '../../core/experiment/plan';
import { hashedSettings } from '../../core/format/hash';
import { modulesOf } from '../../core/format/modules';
import type { SweepPlan, SweepVariant } from '../../core/format/sweep';
import { InputError, quote } from '../../core/input-error';
import { parseJson, shaped, TEXT, textOf } from '../../core/json-file';
import type { Lab } from '../../core/lab/lab';
import { MAX_SEED } from '../../core/recipe';
import {
  defaults,
  describeValue,
  isTyped,
  parseSetting,
  parseWhole,
  preset,
  type SettingsTable,
  type SettingValue,
} from '../../core/settings';
import { grouped } from '../../core/words';
import { readWith } from '../files/files';
import type { FileTexts, PlanFiles } from './plan-paths';
import { loadLab, readRunLength, type SweepLab, typed } from './sweep-lab';

const MAX_PLAN_BYTES = 1_000_000;
const MAX_VARIANTS = 200;
const MAX_RUNS = 20_000;
const LONGEST_LABEL = 24;

/** Valibot's own objects and records take lists too, and drop keys such as `constructor` in silence. */
const OBJECT = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'must be an object',
);
const PLAN = v.object({
  lab: TEXT,
  generations: v.optional(v.unknown()),
  budget: v.optional(v.unknown()),
  seeds: v.unknown(),
  unseen: v.optional(v.unknown()),
  preset: v.optional(TEXT),
  set: v.optional(OBJECT, {}),
  vary: v.optional(OBJECT, {}),
});

/** A value that the plan gives a key. `preset` counts as a key. */
interface Choice {
  readonly key: string;
  readonly value: SettingValue;
  /** The value, or a few words for a long one. */
  readonly label: SettingValue;
  /** What else its file names. */
  readonly implied?: readonly (readonly [key: string, value: SettingValue])[];
}

export function readPlan(labs: readonly Lab[], path: string, files: PlanFiles): Promise<SweepPlan> {
  const checkSize = (bytes: number): void => {
    if (bytes > MAX_PLAN_BYTES) throw new InputError(`A plan can be at most ${MAX_PLAN_BYTES / 1e6} MB.`);
  };
  return readWith(path, checkSize, (bytes) => parsePlan(labs, textOf(bytes), files));
}

export async function parsePlan(labs: readonly Lab[], text: string, files?: PlanFiles): Promise<SweepPlan> {
  const json = parseJson(text);
  const keys = Object.keys(PLAN.entries);
  if (!v.is(OBJECT, json)) throw new InputError(`A plan is one JSON object. Its keys are: ${keys.join(', ')}.`);
  const unknown = Object.keys(json).find((key) => !keys.includes(key));
  if (unknown !== undefined) {
    throw new InputError(`A plan has no key ${quote(unknown)}. Its keys are: ${keys.join(', ')}.`);
  }
  const plan = shaped('plan', PLAN, json);
  const lab = await loadLab(labs, plan.lab);
  const length = readRunLength(lab, plan);
  const seeds = seedsOf(plan.seeds);
  const texts = await files?.(lab.lab, { ...plan.set, ...plan.vary });
  const choose: Chooser = (key, given, place) => choiceOf(lab.table, key, given, place, texts);
  const fixed = fixedChoices(choose, plan);
  const axes = Object.entries(plan.vary).map(([key, values]) => axisOf(choose, fixed, key, values));
  const variants = variantsOf(lab, fixed, axes);
  checkCount(variants.length * seeds.length, MAX_RUNS, 'runs');
  for (const { settings } of length.unseen ? variants : []) {
    const refusal = lab.whyUntested?.({ ...defaults(lab.table), ...settings });
    if (refusal) throw new InputError(refusal);
  }
  return {
    lab: lab.lab,
    rules: lab.rules,
    ...length,
    seeds,
    variants,
    shared: labelsOf(fixed),
    ...scoringOf(lab, variants),
  };
}

/** The arena's `fitness` is a choice, and no formula. */
function scoringOf(
  { table, units }: SweepLab,
  variants: readonly SweepVariant[],
): Pick<SweepPlan, 'units' | 'byProgress'> {
  if (table.rows.fitness?.kind !== 'text') return { units };
  const score = comparedUnit({ unit: units.score }, variants);
  return { units: { ...units, score }, ...(variesFormula(variants) && { byProgress: true }) };
}

function checkCount(count: number, most: number, what: string): void {
  if (count > most) throw new InputError(`A plan can have at most ${grouped(most)} ${what}, not ${grouped(count)}.`);
}

function checkList(name: string, values: readonly SettingValue[]): void {
  if (values.length === 0) throw new InputError(`In this plan, ${name} is an empty list.`);
  const seen = new Set<SettingValue>();
  for (const value of values) {
    if (seen.has(value)) throw new InputError(`In this plan, ${name} has ${quote(String(value))} twice.`);
    seen.add(value);
  }
}

function seedsOf(given: unknown): number[] {
  if (!Array.isArray(given)) {
    const count = parseWhole('seeds, unless it is a list,', typed(given), 1, MAX_RUNS);
    return Array.from({ length: count }, (_, index) => index + 1);
  }
  const seeds = given.map((seed, index) => parseWhole(`seeds[${index}]`, typed(seed), 0, MAX_SEED));
  checkList('seeds', seeds);
  return seeds;
}

/** `place` tells apart two drawn bodies or levels that have one description. */
type Chooser = (key: string, given: unknown, place?: string) => Choice;

function choiceOf(table: SettingsTable, key: string, given: unknown, place = '', texts?: FileTexts): Choice {
  if (key === 'preset') return { key, value: typed(given), label: typed(given) };
  const read = texts?.get(key)?.get(typed(given));
  const value = parseSetting(table, key, read?.text ?? typed(given));
  const implied = Object.entries(read?.implied ?? {}).map(([at, text]) => [at, parseSetting(table, at, text)] as const);
  if (read) return { key, value, label: typed(given), implied };
  const isCode = typeof value === 'string' && value.length > LONGEST_LABEL && !isTyped(table.rows[key]);
  return { key, value, label: isCode ? `${place}(${describeValue(table.rows[key], value)})` : value };
}

function labelsOf(choices: readonly Choice[]): Record<string, SettingValue> {
  return Object.fromEntries(choices.map(({ key, label }) => [key, label]));
}

function fixedChoices(choose: Chooser, { preset, set }: v.InferOutput<typeof PLAN>): Choice[] {
  if (Object.hasOwn(set, 'preset')) throw new InputError('In this plan, preset belongs beside lab, not in set.');
  return Object.entries({ ...(preset !== undefined && { preset }), ...set }).map(([key, value]) => {
    if (Array.isArray(value)) throw new InputError(`In this plan, set has a list for ${quote(key)}. Lists go in vary.`);
    return choose(key, value);
  });
}

function axisOf(choose: Chooser, fixed: readonly Choice[], key: string, given: unknown): Choice[] {
  if (fixed.some((choice) => choice.key === key)) throw new InputError(`In this plan, ${key} is both set and varied.`);
  if (!Array.isArray(given)) throw new InputError(`In this plan, vary must have a list of values for ${quote(key)}.`);
  checkCount(given.length, MAX_VARIANTS, 'variants');
  const axis = given.map((value, index) => choose(key, value, `#${index + 1} `));
  checkList(
    `vary.${key}`,
    axis.map(({ value }) => value),
  );
  return axis;
}

/** Every combination of the axes' values, the last changing fastest. */
function variantsOf(lab: SweepLab, fixed: readonly Choice[], axes: readonly Choice[][]): SweepVariant[] {
  const { table, success } = lab;
  const count = axes.reduce((product, axis) => product * axis.length, 1);
  checkCount(count, MAX_VARIANTS, 'variants');
  const rows = axes.reduce<Choice[][]>((all, axis) => all.flatMap((row) => axis.map((one) => [...row, one])), [[]]);
  const names = new Map<string, string>();
  return rows.map((row) => {
    const { preset: start, ...given } = Object.fromEntries([...fixed, ...row].map(({ key, value }) => [key, value]));
    const name = row.map(({ key, label }) => `${key}=${label}`).join(' ') || 'base';
    const implied = Object.fromEntries([...fixed, ...row].flatMap((choice) => choice.implied ?? []));
    const base = start === undefined ? defaults(table) : preset(table, String(start));
    const settings = { ...base, ...implied, ...given };
    const conflict = table.conflict(settings);
    if (conflict) throw new InputError(row.length > 0 ? `In the variant ${name}: ${conflict}` : conflict);
    const twin = names.get(JSON.stringify(settings));
    if (twin) throw new InputError(`The variants ${twin} and ${name} have the same settings.`);
    names.set(JSON.stringify(settings), name);
    const words = { name, varied: labelsOf(row), success: success(settings) };
    return { ...words, settings: hashedSettings(lab, settings), ...modulesOf(lab, [settings.optimizer]) };
  });
}
