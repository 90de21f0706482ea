/** A run of a lab that evolves a population, as it is saved. */

import { firstSolvedIn } from '../experiment/yardstick';
import { checkSaved, type Saved, withHead, withoutHead } from '../saved';
import { defaults } from '../settings';
import type { Evolution, LabRules, LabTypes } from './evolution';
import type { Run } from './run';

export function saveRun<L extends LabTypes>(labRules: LabRules<L['settings']>, run: Run<L>): Saved & Run<L> {
  return withHead(labRules, run);
}

export function restoreRun<L extends LabTypes>(labRules: Evolution<L>, saved: Saved): Run<L> {
  checkSaved(saved, labRules);
  const run = withoutHead<Run<L>>(saved);
  // A setting that is newer than the file takes its default, which gives the same bits under one rules version.
  const recipe = { ...run.recipe, settings: { ...defaults(labRules.table), ...run.recipe.settings } };
  return { ...run, recipe, firstSolved: run.firstSolved ?? firstSolvedIn(labRules.yardstick, recipe, run.rows) };
}
