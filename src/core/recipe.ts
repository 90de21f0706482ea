import { InputError } from './input-error';
import { BY_KEY, parseSetting, type Settings, type SettingsTable, type SettingValue, settingOf } from './settings';
import { digest } from './typed-json';

/** A setting that takes a new value from `generation` on. */
export interface Change {
  readonly generation: number;
  readonly key: string;
  readonly value: SettingValue;
}

/** All that decides a run. The same recipe gives the same bits in every browser and in Node. */
export interface Recipe<S extends Settings = Settings> {
  readonly seed: number;
  /** The settings at generation 0. */
  readonly settings: S;
  /** In order of generation, with at most one for a key in a generation. */
  readonly changes: readonly Change[];
  /** Values that become changes once their settings have an effect. They are no part of the run. See `recordChanges`. */
  readonly deferred?: Partial<S>;
}

export const MAX_SEED = 4_294_967_295;
export const MAX_GENERATION = 1_000_000_000;
export const MAX_CHANGES = 1000;

export function settingsAt<S extends Settings>(recipe: Recipe<S>, generation: number): S {
  const settings: Record<string, SettingValue> = { ...recipe.settings };
  for (const change of recipe.changes) if (change.generation <= generation) settings[change.key] = change.value;
  return settings as S;
}

/**
 * The recipe with these changes added. One that undoes the change before it, or alters nothing, leaves no trace. Throws
 * if a value is out of range, cannot change in mid-run, or conflicts with the others in any generation.
 */
export function withChanges<S extends Settings>(
  table: SettingsTable<S>,
  recipe: Recipe<S>,
  added: readonly Change[],
  name = BY_KEY,
): Recipe<S> {
  const latest = new Map([...recipe.changes, ...added].map((change) => [`${change.generation}:${change.key}`, change]));
  if (latest.size > MAX_CHANGES) throw new InputError(`A run can hold at most ${MAX_CHANGES} changes of settings.`);
  const ordered = [...latest.values()].sort((a, b) => a.generation - b.generation);
  const settings: Record<string, SettingValue> = { ...recipe.settings };
  const changes: Change[] = [];
  ordered.forEach(({ generation, key, value: given }, index) => {
    const value = parseSetting(table, key, String(given), name);
    if (value !== settings[key]) {
      if (settingOf(table, key).restarts) {
        throw new InputError(
          `${name(key)} shapes generation 0, so it cannot change in mid-run. Start a new run with it.`,
        );
      }
      settings[key] = value;
      changes.push({ generation, key, value });
    }
    const conflict = ordered[index + 1]?.generation === generation ? null : table.conflict(settings as S, name);
    if (conflict) throw new InputError(`From generation ${generation}: ${conflict}`);
  });
  return { ...recipe, changes };
}

/** The settings as the person has chosen them, which includes the deferred ones. */
export function chosenSettings<S extends Settings>(recipe: Recipe<S>, generation: number): S {
  return { ...settingsAt(recipe, generation), ...recipe.deferred };
}

/**
 * The recipe with what a person sets from `generation` on. A change to one of the table's `scoring` settings voids the
 * scores so far, so it is deferred for as long as that setting has no effect.
 */
export function recordChanges<S extends Settings>(
  table: SettingsTable<S>,
  { deferred: before, ...recipe }: Recipe<S>,
  generation: number,
  values: Settings,
  name = BY_KEY,
): Recipe<S> {
  const entries = Object.entries({ ...before, ...values } as Settings);
  const changes = entries.map(([key, value]) => ({ generation, key, value }));
  const chosen = withChanges(table, recipe, changes, name);
  const moments = [generation, ...chosen.changes.map((change) => change.generation).filter((at) => at > generation)];
  const added: Change[] = [];
  const deferred: Record<string, SettingValue> = {};
  for (const { key, value } of changes) {
    const counts = (at: number): boolean =>
      !table.scoring?.includes(key) || table.idle?.(settingsAt(chosen, at))[key] === undefined;
    const due = moments.find(counts);
    // A later change of the same setting stands.
    if (due !== undefined) added.push({ generation: due, key, value: settingsAt(chosen, due)[key] });
    else if (value !== settingsAt(recipe, generation)[key]) deferred[key] = value;
  }
  const recorded = withChanges(table, recipe, added, name);
  return Object.keys(deferred).length > 0 ? { ...recorded, deferred: deferred as Partial<S> } : recorded;
}

/** Whether the first `generations` of the two are the same, bit for bit. */
export function sharePast(a: Recipe, b: Recipe, generations: number): boolean {
  const pastOf = ({ seed, settings, changes }: Recipe): string =>
    digest([seed, settings, changes.filter(({ generation }) => generation < generations)]);
  return pastOf(a) === pastOf(b);
}
