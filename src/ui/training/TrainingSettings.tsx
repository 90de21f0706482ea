import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { settingsAt } from '../../core/recipe';
import { type LabRules, nameValue } from '../../core/settings';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import type { TrainingState } from '../../store/training-state';
import type { LabSettings } from '../settings/lab-settings';
import { OptimizerField } from './OptimizerField';

export function useTrainingSettings<L extends LabTypes>(training: Training<L>): LabSettings {
  const values = useStore(training.store, (state) => state.settings);
  const notes = useStore(
    training.store,
    useShallow((state) => notesOf(training.rules, state)),
  );
  return {
    table: training.rules.table,
    values,
    notes,
    fields: { optimizer: <OptimizerField training={training} note={notes.optimizer} /> },
    hint: 'Changes apply next generation',
    onChange: training.change,
  };
}

/** For each setting that changes in this run: since when its value holds, or else the change that is still to come. */
export function notesOf<L extends LabTypes>(
  { table }: LabRules<L['settings']>,
  { recipe, settings, generations }: TrainingState<L>,
): Record<string, string> {
  const notes: Record<string, string> = {};
  for (const { generation, key, value } of recipe.changes) {
    if (generation <= generations) notes[key] = `from generation ${generation}`;
    else notes[key] ??= `${nameValue(table.rows[key], value)} from generation ${generation}`;
  }
  // A change made while the trainer is busy learns its generation only when the trainer answers.
  const recorded = settingsAt(recipe, generations);
  for (const key of Object.keys(settings)) if (settings[key] !== recorded[key]) notes[key] = 'from the next generation';
  for (const key of Object.keys(recipe.deferred ?? {})) notes[key] = 'once it has an effect';
  return notes;
}
