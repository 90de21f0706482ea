/** Which instruments have something to show of the latest generation. */
import { optimizerOf } from '../../core/optimizers/optimizers';
import type { LabTypes } from '../../core/training/lab-types';
import { hasGrid, type TaskRules } from '../../core/training/rules';
import { scoredSettings, type TrainingState } from '../../store/training-state';

export function showsSpecies<L extends LabTypes>(state: TrainingState<L>): boolean {
  return optimizerOf(scoredSettings(state)).species !== undefined;
}

export function showsGrid<L extends LabTypes>(rules: TaskRules<L['settings']>, state: TrainingState<L>): boolean {
  return hasGrid(rules, scoredSettings(state));
}
