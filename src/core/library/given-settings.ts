/** Settings as a script gives them. */
import { InputError } from '../input-error';
import { defaults, type Settings, type SettingsTable, withSettings } from '../settings';
import { shown } from './definitions';

/** As `--set` would give them. One that is undefined counts as left out. */
export function asTyped(values: object): (readonly [key: string, text: string])[] {
  return Object.entries(values).flatMap(([key, value]) => {
    if (value === undefined) return [];
    if (typeof value !== 'object' && typeof value !== 'function') return [[key, String(value)] as const];
    const wanted =
      key === 'optimizer' ? 'a name, a URL or what defineOptimizer returned' : 'a number, text or a boolean';
    throw new InputError(`${key} must be ${wanted}, not ${shown(value)}.`);
  });
}

export function settingsFrom<S extends Settings>(table: SettingsTable<S>, values: object): S {
  return withSettings(table, defaults(table), asTyped(values));
}
