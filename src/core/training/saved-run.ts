/** A run of a lab that evolves a population, as it is saved. */
import { checkSaved, FORMAT, type Saved } from '../saved';
import { defaults } from '../settings';
import type { LabRules, LabTypes } from './evolution';
import type { Run } from './run';

export type SavedRun<L extends LabTypes = LabTypes> = Saved & Run<L>;

export function saveRun<L extends LabTypes>({ lab, rules }: LabRules<L['settings']>, run: Run<L>): SavedRun<L> {
  return { format: FORMAT, lab, rules, ...run };
}

export function restoreRun<L extends LabTypes>(labRules: LabRules<L['settings']>, saved: Saved): Run<L> {
  checkSaved(saved, labRules);
  const { format, lab, rules, ...run } = saved as SavedRun<L>;
  // A setting that is newer than the file takes its default, which gives the same bits under one rules version.
  return { ...run, recipe: { ...run.recipe, settings: { ...defaults(labRules.table), ...run.recipe.settings } } };
}
