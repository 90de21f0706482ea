import { useStore } from 'zustand';
import { OPTIMIZERS, optimizerOf } from '../../core/optimizers/optimizers';
import { settingsAt } from '../../core/recipe';
import type { ChoiceSetting } from '../../core/settings';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { scoredSettings, type TrainingState } from '../../store/training-state';
import { SettingField } from '../settings/SettingField';

const NEW_FOUNDERS = ' It breeds another kind of brain than the last one, so it starts from new founders.';

interface OptimizerFieldProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly note: string | undefined;
}

/** The choice of optimiser, with how the chosen one works and which others can take over its population. */
export function OptimizerField<L extends LabTypes>({ training, note }: OptimizerFieldProps<L>) {
  const settings = useStore(training.store, (state) => state.settings);
  const encoding = useStore(training.store, (state) => optimizerOf(scoredSettings(state)).encoding);
  const recoded = useStore(training.store, isRecoded);
  const setting = training.rules.table.rows.optimizer as ChoiceSetting;
  return (
    <SettingField
      setting={{ ...setting, meaning: optimizerOf(settings).method + (recoded ? NEW_FOUNDERS : '') }}
      value={settings.optimizer}
      context={settings}
      idle={undefined}
      note={note}
      groupOf={(name) =>
        OPTIMIZERS[name].encoding === encoding ? 'Goes on with this population' : 'Starts from new founders'
      }
      onCommit={(text) => training.change('optimizer', text)}
    />
  );
}

/** Whether the latest change of optimiser was one of encoding too. */
function isRecoded<L extends LabTypes>({ recipe, settings, generations }: TrainingState<L>): boolean {
  const latest = recipe.changes.findLast(({ key, generation }) => key === 'optimizer' && generation <= generations);
  const from = latest?.value === settings.optimizer ? latest.generation : generations;
  return optimizerOf(settingsAt(recipe, Math.max(from - 1, 0))).encoding !== optimizerOf(settings).encoding;
}
