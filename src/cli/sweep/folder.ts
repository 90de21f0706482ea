/**
 * A sweep's folder: its plan, and one file a run. Each file appears whole or not at all, and a run's name follows from
 * its recipe. So no kill loses or doubles a run, and two sweeps can only write the same bytes to the same place.
 */

import { existsSync } from 'node:fs';
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunResult } from '../../core/experiment/result';
import { changeOf, describeModule, isSameName } from '../../core/format/modules';
import { recipeOf, SWEEP_PLAN, type SweepPlan, seal, unseal } from '../../core/format/sweep';
import { InputError, messageOf } from '../../core/input-error';
import { shaped } from '../../core/json-file';
import { digest } from '../../core/typed-json';
import { plural } from '../../core/words';
import { about, readWith, writeWhole } from '../files/files';
import { type KeyedSpec, resultFor } from './records';

const PLAN_FILE = 'evolarium-sweep.json';
const RUNS_FOLDER = 'runs';
/** Above the most variants, each with the largest level. */
const MAX_FILE_BYTES = 250_000_000;
/** No write takes this long, so an older temporary file is that of a sweep that was killed. */
const LEFTOVER_MS = 60_000;

/** Makes the folder, or checks that this plan goes on with the one in it. The larger of the two is kept. */
export async function openFolder(folder: string, plan: SweepPlan): Promise<void> {
  if (folder === '') throw new InputError('--out needs the name of a folder.');
  const held = await readFolderPlan(folder);
  const obstacle = held && obstacleTo(plan, held);
  if (obstacle) throw new InputError(`${folder} holds a sweep ${obstacle} Give this one a folder of its own.`);
  const runs = join(folder, RUNS_FOLDER);
  await about(folder, () => mkdir(runs, { recursive: true }));
  if (!held || lackOf(plan, held) === null) await writeSealed(join(folder, PLAN_FILE), plan);

  for (const name of await readdir(runs)) {
    if (!/^[\da-f]+-\d+\.json\.\d+(\.tmp)?$/.test(name)) continue;
    const leftover = await stat(join(runs, name)).catch(() => null);
    if (leftover && Date.now() - leftover.mtimeMs > LEFTOVER_MS) await rm(join(runs, name), { force: true });
  }
}

/** Null if the folder holds no sweep, or is not there. */
export async function readFolderPlan(folder: string): Promise<SweepPlan | null> {
  if ((await stat(folder).catch(() => null))?.isFile()) throw new InputError(`${folder}: It is a file, not a folder.`);
  return readSealed(join(folder, PLAN_FILE), (content) => {
    const damaged = (...causes: string[]): InputError =>
      new InputError(
        [
          'This file is damaged.',
          ...causes,
          'Delete it and run the sweep again, which keeps the runs that are done.',
        ].join(' '),
      );
    if (!content) throw damaged();
    try {
      return shaped('plan', SWEEP_PLAN, content);
    } catch (error) {
      throw damaged(messageOf(error));
    }
  });
}

export function keepRun(folder: string, spec: KeyedSpec, { variant, seed, ...result }: RunResult): Promise<void> {
  return writeSealed(runPath(folder, spec), { ...recipeOf(spec), result });
}

/** Null if the folder has no such run, or if its file is damaged. */
export async function readRun(
  folder: string,
  spec: KeyedSpec,
  onDamage: (message: string) => void,
): Promise<RunResult | null> {
  const path = runPath(folder, spec);
  return readSealed(path, (content) => {
    const { result: given, ...recipe } = content ?? {};
    const result = digest(recipe) === digest(recipeOf(spec)) ? resultFor(spec, given) : null;
    if (!result) onDamage(`${path}: This file is damaged.`);
    return result;
  });
}

function runPath(folder: string, { key }: KeyedSpec): string {
  return join(folder, RUNS_FOLDER, `${key}.json`);
}

/** Why `plan` cannot go on from `held`, as words that follow "a sweep". One of the two must have all the other's runs. */
function obstacleTo(plan: SweepPlan, held: SweepPlan): string | null {
  if (plan.lab !== held.lab) return `of another plan: its lab is ${held.lab}, not ${plan.lab}.`;
  const given = plan.variants.flatMap(({ modules = [] }) => modules);
  for (const wanted of held.variants.flatMap(({ modules = [] }) => modules)) {
    const change = changeOf(wanted, given.find((each) => isSameName(each, wanted)) ?? wanted);
    if (change) return `of ${describeModule(wanted)}, ${change}. To go on with that, pass the module as it was.`;
  }
  if (plan.rules !== held.rules) {
    return `from rules version ${held.rules}, and this Evolarium runs version ${plan.rules}.`;
  }
  const [own, theirs] = [plan, held].map(({ length, unseen, units }) => {
    const long = 'budget' in length ? `a budget of ${length.budget}` : plural(length.generations, 'generation');
    return unseen ? `${long} and ${plural(unseen, `unseen ${(units.cases ?? 'levels').slice(0, -1)}`)}` : long;
  });
  if (own !== theirs) return `of another plan: it has ${theirs}, and this plan has ${own}.`;
  const lack = lackOf(held, plan) && lackOf(plan, held);
  return lack && `of another plan: it has ${lack}, which this plan lacks.`;
}

/** Something of `other` that `plan` does not have. */
function lackOf(plan: SweepPlan, other: SweepPlan): string | null {
  const digests = new Set(plan.variants.map(({ settings }) => digest(settings)));
  const variant = other.variants.find(({ settings }) => !digests.has(digest(settings)));
  if (variant) {
    const odd = Object.entries(variant.settings).find(([key, value]) =>
      plan.variants.every(({ settings }) => settings[key] !== value),
    );
    return odd ? `runs with ${odd[0]}=${String(odd[1]).slice(0, 40)}` : `the variant ${variant.name}`;
  }
  const seeds = new Set(plan.seeds);
  const seed = other.seeds.find((one) => !seeds.has(one));
  return seed === undefined ? null : `seed ${seed}`;
}

function writeSealed(path: string, content: object): Promise<void> {
  return writeWhole(path, seal(content));
}

/** Null if there is no such file. `use` gets null for one that is not as it was written. */
async function readSealed<T>(path: string, use: (content: Record<string, unknown> | null) => T): Promise<T | null> {
  if (!existsSync(path)) return null;
  const checkSize = (bytes: number): void => {
    if (bytes > MAX_FILE_BYTES) throw new InputError('This file is too large to be part of a sweep.');
  };
  return readWith(path, checkSize, (bytes) => use(unseal(bytes)));
}
