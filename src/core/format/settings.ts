/** A lab's settings as they are stored. Its table says what each may be. */
import * as v from 'valibot';
import { SWITCH, TEXT } from '../json-file';
import {
  defaults,
  type Setting,
  type Settings,
  type SettingsTable,
  type SettingValue,
  withSettings,
} from '../settings';
import { acceptedBy, number, object, oneOf, type Schema, whole } from './fields';

export function valueSchema(setting: Setting): Schema<SettingValue> {
  if (setting.kind === 'text') return acceptedBy(TEXT, (text) => setting.read(text));
  if (setting.kind === 'switch') return SWITCH;
  if (setting.kind === 'choice') return oneOf(Object.keys(setting.options));
  return (setting.kind === 'whole' ? whole : number)(setting.min, setting.max);
}

/** Those that are there, and no more. It is for settings inside a state, where adding one would change the hash. */
export function heldSettingsSchema<S extends Settings>(table: SettingsTable<S>): Schema<S> {
  const values = Object.entries<Setting>(table.rows).map(([key, row]) => [key, v.exactOptional(valueSchema(row))]);
  return v.pipe(object({}), v.strictObject(Object.fromEntries(values), 'is no setting of this lab')) as Schema<S>;
}

/** A setting that is newer than the file takes its default, which gives the same bits under one rules version. */
export function settingsSchema<S extends Settings>(table: SettingsTable<S>): Schema<S> {
  const complete = v.pipe(
    heldSettingsSchema(table),
    v.transform((held): S => ({ ...defaults(table), ...held })),
  );
  return acceptedBy(complete, (settings) => withSettings(table, settings, []));
}
