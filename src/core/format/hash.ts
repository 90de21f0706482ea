/** What a task's hash covers. A released recipe keeps its hash, so this is a view of the state, whatever shape that takes. */
import { settingsAt } from '../recipe';
import { defaults, type LabRules, type Settings } from '../settings';
import type { Run } from '../training/run';
import type { State } from '../training/state';
import { digest } from '../typed-json';
import { FORMAT_1_LABS, FORMAT_1_STEPPERS } from './format-1/labs';

export function hashRun(
  lab: LabRules,
  { recipe, generations, state }: Pick<Run, 'recipe' | 'generations' | 'state'>,
): string {
  if (!state) return digest([generations, null]);
  const settings = hashedSettings(lab, settingsAt(recipe, generations - 1));
  const view = FORMAT_1_LABS.get(lab.lab)?.view(state, settings) ?? viewOf(state);
  const { novelty, casePool } = state;
  return digest([generations, { ...view, ...(novelty && { novelty }), ...(casePool && { casePool }) }]);
}

/**
 * The settings as a hash or a sweep's folder holds them. One that is newer than format 1 counts only while it is off its
 * default, so that adding it changes no hash and orphans no folder. A default that a module gives always counts, as another copy may give another.
 */
export function hashedSettings({ lab, table, module }: LabRules, settings: Settings): Settings {
  const always = FORMAT_1_LABS.get(lab)?.settings ?? FORMAT_1_STEPPERS.get(lab) ?? Object.keys(module?.settings ?? {});
  const usual = defaults(table);
  return Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => always.includes(key) || value !== usual[key]),
  );
}

/** For a task that is newer than format 1. */
function viewOf({ population: { genomes, scores, ids }, optimizer, best, validated, hardCases, grid }: State): object {
  return {
    genomes,
    scores,
    ids,
    optimizer,
    best: [best.id, best.score],
    validated,
    hardCases,
    grid: grid?.ids ?? null,
  };
}
