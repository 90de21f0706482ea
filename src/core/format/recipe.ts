import * as v from 'valibot';
import { type Change, MAX_CHANGES, MAX_SEED, type Recipe, withChanges } from '../recipe';
import type { Settings, SettingsTable } from '../settings';
import { acceptedBy, given, list, object, oneOf, rising, type Schema, whole } from './fields';
import { heldSettingsSchema, settingsSchema, valueSchema } from './settings';

export const SEED = whole(0, MAX_SEED);

export function recipeSchema<S extends Settings>(table: SettingsTable<S>): Schema<Recipe<S>> {
  const start = { seed: SEED, settings: settingsSchema(table) };
  const deferred = v.optional(heldSettingsSchema(table));
  return given(object(start), (known) => object({ ...start, changes: changesSchema(table, known), deferred }));
}

/** Those of a run that begins with `start`. */
export function changesSchema<S extends Settings>(
  table: SettingsTable<S>,
  start: Omit<Recipe<S>, 'changes'>,
): Schema<Change[]> {
  const head = { generation: whole(), key: oneOf(Object.keys(table.rows)) };
  const change = given(object(head), ({ key }) => object({ ...head, value: valueSchema(table.rows[key]) }));
  const changes = rising('generation', list(change, 0, MAX_CHANGES), { ties: true });
  return acceptedBy(changes, (all) => withChanges(table, { ...start, changes: [] }, all));
}
