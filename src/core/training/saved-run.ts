/** A run of a lab that evolves a population, as it is saved. */
import { firstSolvedIn } from '../experiment/yardstick';
import { restoreSaved, type Saved, withHead } from '../saved';
import type { Evolution, LabRules, LabTypes } from './evolution';
import type { Run } from './run';

export function saveRun<L extends LabTypes>(labRules: LabRules<L['settings']>, run: Run<L>): Saved & Run<L> {
  return withHead(labRules, run);
}

export function restoreRun<L extends LabTypes>(evolution: Evolution<L>, saved: Saved): Run<L> {
  const run = restoreSaved(evolution, evolution.schema, saved);
  return { ...run, firstSolved: run.firstSolved ?? firstSolvedIn(evolution.yardstick, run.recipe, run.rows) };
}
