/** Changes of settings in mid-run. While the trainer works their generation is not known, so they wait here. */

import type { StoreApi } from 'zustand/vanilla';
import { shallow } from 'zustand/vanilla/shallow';
import type { Held } from '../core/format/entry';
import { messageOf } from '../core/input-error';
import { chosenSettings, type Recipe, recordChanges } from '../core/recipe';
import { byLabel, type LabRules, type Settings, type SettingsTable, type SettingValue } from '../core/settings';
import { withLogLines } from '../core/training/history';
import type { LabTypes } from '../core/training/lab-types';
import type { TrainingState } from './training-state';

type Waiting = ReadonlyMap<string, SettingValue>;

export interface Changes {
  /** Throws an `InputError` now, while the person is there to be told, if it does not go with the changes still to come. */
  hold(key: string, value: SettingValue): void;
  /** Writes those that wait into the recipe, at the next generation, and brings the settings up to date. */
  stamp(): void;
  areWaiting(): boolean;
  held(): Held | undefined;
  clear(): void;
}

export function createChanges<L extends LabTypes>(
  { setState: set, getState: get }: StoreApi<TrainingState<L>>,
  { table }: LabRules<L['settings']>,
): Changes {
  let waiting: Waiting = new Map();

  function recipeWith(changes: Waiting): Recipe<L['settings']> {
    const { recipe, generations } = get();
    return recordChanges(table, recipe, generations, Object.fromEntries(changes), byLabel(table));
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
    held: () => (waiting.size > 0 ? { generation: get().generations, values: Object.fromEntries(waiting) } : undefined),
    clear() {
      waiting = new Map();
    },
  };
}

/** The recipe of a run with so many generations, and the changes that were still waiting when it was saved. */
export function withHeld<S extends Settings>(
  table: SettingsTable<S>,
  { recipe, generations }: { readonly recipe: Recipe<S>; readonly generations: number },
  held: Held | undefined,
): Recipe<S> {
  try {
    return held ? recordChanges(table, recipe, Math.max(held.generation, generations), held.values) : recipe;
  } catch {
    // As in `stamp`: the run has passed changes from its link that rule them out.
    return recipe;
  }
}
