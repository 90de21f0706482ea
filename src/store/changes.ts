/** Changes of settings in mid-run. While the trainer works their generation is not known, so they wait here. */
import type { StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import { messageOf } from '../core/input-error';
import { chosenSettings, type Recipe, recordChanges } from '../core/recipe';
import type { SettingValue } from '../core/settings';
import type { LabRules, LabTypes } from '../core/training/evolution';
import { withLogLines } from '../core/training/history';
import type { TrainingState } from './training-state';

type Waiting = ReadonlyMap<string, SettingValue>;

interface Changes {
  /** Throws an `InputError` now, while the person is there to be told, if it does not go with the changes still to come. */
  hold(key: string, value: SettingValue): void;
  /** Writes those that wait into the recipe, at the next generation, and brings the settings up to date. */
  stamp(): void;
  areWaiting(): boolean;
  /** Those that wait and alter something, at the next generation that the page knows of. */
  waiting(): Change[];
  clear(): void;
}

export function createChanges<L extends LabTypes>(
  { setState: set, getState: get }: StoreApi<TrainingState<L>>,
  { table }: LabRules<L['settings']>,
): Changes {
  let waiting: Waiting = new Map();

  function recipeWith(changes: Waiting): Recipe<L['settings']> {
    const { recipe, generations } = get();
    return recordChanges(table, recipe, generations, Object.fromEntries(changes));
  }

  return {
    hold(key, value) {
      const changes = new Map(waiting).set(key, value);
      recipeWith(changes);
      waiting = changes;
    },
    stamp() {
      const { recipe, generations } = get();
      const changes = waiting;
      waiting = new Map();
      let next = recipe;
      try {
        if (changes.size > 0) next = recipeWith(changes);
      } catch (error) {
        // While these waited, the run passed changes from its link that rule them out.
        const line = { generation: generations, text: `A change was dropped. ${messageOf(error)}` };
        set({ log: withLogLines(get().log, [line]) });
      }
      const changesNow = changes.size > 0 || recipe.changes.some((change) => change.generation <= generations);
      if (!changesNow) return;
      const settings = chosenSettings(next, generations);
      set({ recipe: next, settings: shallow(settings, get().settings) ? get().settings : settings });
    },
    areWaiting: () => waiting.size > 0,
    waiting() {
      const { recipe, generations } = get();
      const recorded = settingsAt(recipe, generations);
      return [...waiting].flatMap(([key, value]) =>
        value === recorded[key] ? [] : [{ generation: generations, key, value }],
      );
    },
    clear() {
      waiting = new Map();
    },
  };
}
