/** A lab's settings table drives its side panel, its links, `--set`, validation and the `settings` command. */
import { InputError, quote } from './input-error';
import { nearest } from './nearest';

export type SettingValue = number | boolean | string;
export type Settings = Readonly<Record<string, SettingValue>>;

interface Described {
  readonly label: string;
  /** One line on what it does. */
  readonly meaning: string;
  /** It shapes generation 0, so it cannot change in mid-run. */
  readonly restarts?: boolean;
  /** The heading under which the panel's drawer shows it. Without one it is always in sight. */
  readonly drawer?: string;
}

export interface NumberSetting extends Described {
  readonly kind: 'whole' | 'number';
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** The useful part of the range, for a slider. A setting without it is typed only. */
  readonly slider?: { readonly max: number; readonly step: number };
}

export interface SwitchSetting extends Described {
  readonly kind: 'switch';
  readonly default: boolean;
}

export interface ChoiceSetting extends Described {
  readonly kind: 'choice';
  /** Follows the refusal of a value that is no option. */
  readonly advice?: string;
  readonly default: string;
  /** Each value, with its label. */
  readonly options: Readonly<Record<string, string>>;
}

/** Something that a lab packs into text, such as a body. The lab gives it controls of its own, outside the panel. */
export interface TextSetting extends Described {
  readonly kind: 'text';
  readonly default: string;
  /** A phrase that follows "must be". */
  readonly range: string;
  /** Whether people type it, as a formula, so that a plain text field can set it too. */
  readonly typed?: boolean;
  /** The one spelling of this value. Throws an `InputError` that says what is wrong with it. */
  read(text: string): string;
  /** A few words that stand for a value, in the log and on charts. */
  describe(value: string): string;
  /** Whether a value is somebody's own drawing. */
  isDrawing?(value: string): boolean;
}

/** One that an ordinary form control can set. */
export type PlainSetting = NumberSetting | SwitchSetting | ChoiceSetting;
export type Setting = PlainSetting | TextSetting;

/** What a message calls a setting. */
export type Naming = (key: string) => string;

/** For a person who has typed it: in a link, a flag or a plan. */
export const BY_KEY: Naming = (key) => key;

/** For a person who has used a control. */
export function byLabel({ rows }: SettingsTable): Naming {
  return (key) => rows[key].label;
}

export interface SettingsTable<S extends Settings = Settings> {
  readonly rows: { readonly [K in keyof S]: Setting };
  /** Named sets of values that differ from the defaults. */
  readonly presets: Readonly<Record<string, Partial<S>>>;
  /** Says what is wrong with values that are each in range but do not go together. By key, unless told otherwise. */
  conflict(settings: S, name?: Naming): string | null;
  /** By key, for each setting that does nothing beside the others' values: a sentence on why. */
  idle?(settings: S): Readonly<Record<string, string>>;
  /** The keys of the idle ones that belong to another optimiser. A panel leaves them out. */
  unused?(settings: S): readonly string[];
  /** The keys of settings whose change voids the scores so far, even where it has no effect on them. */
  readonly scoring?: readonly string[];
}

/** The part of a lab that links and panels need. It is light, so the page's main thread can load it. */
export interface LabRules<S extends Settings = Settings> {
  readonly lab: string;
  /** Goes up whenever the same recipe would give other bits. */
  readonly rules: number;
  readonly table: SettingsTable<S>;
  /** The body or level of a run, and what it is to do: "Biped running". `nameOf` knows the names of some drawings. */
  subject?(settings: S, nameOf: (code: string) => string | null): string;
  /** For a task that a user has defined: what a run or a sweep notes of it, and the defaults that it gives. */
  readonly module?: {
    readonly inputs: readonly string[];
    readonly outputs: readonly string[];
    readonly maxSteps: number;
    readonly solved?: number;
    readonly settings?: Settings;
  };
}

// A decimal comma is as people type it. One before exactly three digits could group thousands, so it is refused.
const DECIMAL = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d*,\d{3}$/;

export function defaults<S extends Settings>(table: SettingsTable<S>): S {
  return Object.fromEntries(Object.entries<Setting>(table.rows).map(([key, row]) => [key, row.default])) as S;
}

/** `usedRows`, and the typed ones: all that a fork or an experiment can vary. */
export function variableRows<S extends Settings>(
  table: SettingsTable<S>,
  settings: S,
): [key: string, setting: Setting][] {
  return [...usedRows(table, settings), ...Object.entries<Setting>(table.rows).filter(([, row]) => isTyped(row))];
}

export function isTyped(setting: Setting): boolean {
  return setting.kind === 'text' && setting.typed === true;
}

function plainRows(table: SettingsTable): [key: string, setting: PlainSetting][] {
  return Object.entries(table.rows).filter((row): row is [string, PlainSetting] => row[1].kind !== 'text');
}

/** `plainRows` without those of other optimisers than the chosen one. */
export function usedRows<S extends Settings>(table: SettingsTable<S>, settings: S): ReturnType<typeof plainRows> {
  const unused = table.unused?.(settings) ?? [];
  return plainRows(table).filter(([key]) => !unused.includes(key));
}

export function preset<S extends Settings>(table: SettingsTable<S>, name: string): S {
  if (!Object.hasOwn(table.presets, name)) {
    const names = Object.keys(table.presets).join(', ');
    throw new InputError(
      `There is no preset ${quote(name)}. ${names ? `The presets are: ${names}.` : 'This lab has none.'}`,
    );
  }
  return { ...defaults(table), ...table.presets[name] };
}

/** A longer word is no slip of the keys, and would be slow to match. */
const LONGEST_KEY = 40;

export function settingOf(table: SettingsTable, key: string): Setting {
  if (!Object.hasOwn(table.rows, key)) {
    const keys = Object.keys(table.rows);
    const meant = key.length <= LONGEST_KEY && nearest(key, keys);
    const hint = meant ? ` Did you mean ${meant}?` : '';
    throw new InputError(`There is no setting ${quote(key)}. The settings are: ${keys.join(', ')}.${hint}`);
  }
  return table.rows[key];
}

/** The values that a setting takes, as a phrase that follows "must be". */
export function describeRange(setting: Setting): string {
  if (setting.kind === 'text') return setting.range;
  if (setting.kind === 'switch') return 'true or false';
  if (setting.kind === 'choice') return `one of ${Object.keys(setting.options).join(', ')}`;
  return `${setting.kind === 'whole' ? 'a whole number' : 'a number'} from ${setting.min} to ${setting.max}`;
}

/** The label of each value, for a setting that has only a few. */
export function optionsOf(setting: Setting): Readonly<Record<string, string>> | null {
  return setting.kind === 'choice' ? setting.options : setting.kind === 'switch' ? { true: 'On', false: 'Off' } : null;
}

/** A value as its control shows it. */
export function nameValue(setting: Setting, value: SettingValue): string {
  const label = optionsOf(setting)?.[String(value)] ?? describeValue(setting, value);
  return setting.kind === 'choice' ? `“${label}”` : label;
}

/** A value as it is typed, or a few words for a code. */
export function describeValue(setting: Setting, value: SettingValue): string {
  return setting.kind === 'text' ? setting.describe(String(value)) : String(value);
}

/** Reads a value as typed in a flag, a link or the panel. Nothing is clamped: the error gives the name and the range. */
export function parseValue(name: string, setting: Setting, text: string): SettingValue {
  const value = readValue(setting, text.trim());
  if (value !== null) return value;
  const advice = setting.kind === 'choice' && setting.advice ? ` ${setting.advice}` : '';
  throw new InputError(`${name} must be ${describeRange(setting)}, not ${quote(text)}.${advice}`);
}

/** Reads a whole number that is no lab's setting, such as a seed or a port. */
export function parseWhole(name: string, text: string, min: number, max: number): number {
  return parseValue(name, { kind: 'whole', label: name, meaning: '', default: min, min, max }, text) as number;
}

export function parseSetting(table: SettingsTable, key: string, text: string, name = BY_KEY): SettingValue {
  const setting = settingOf(table, key);
  try {
    return parseValue(name(key), setting, text);
  } catch (error) {
    // The reader of a text setting knows only its key.
    if (!(error instanceof InputError && error.message.startsWith(`${key} `))) throw error;
    throw new InputError(name(key) + error.message.slice(key.length));
  }
}

/** `base` with the given keys set from text. Throws for a bad value, and for values that do not go together. */
export function withSettings<S extends Settings>(
  table: SettingsTable<S>,
  base: S,
  entries: Iterable<readonly [key: string, text: string]>,
  name = BY_KEY,
): S {
  const settings: Record<string, SettingValue> = { ...base };
  for (const [key, text] of entries) settings[key] = parseSetting(table, key, text, name);
  const conflict = table.conflict(settings as S, name);
  if (conflict) throw new InputError(conflict);
  return settings as S;
}

/** `withSettings` for one control of the page. */
export function withControl<S extends Settings>(table: SettingsTable<S>, base: S, key: string, text: string): S {
  return withSettings(table, base, [[key, text]], byLabel(table));
}

/** A sentence for each given setting that others overrule, as `level` does `levelSeed`, in every one of `all`. */
export function idleNotes(
  table: SettingsTable,
  given: readonly (readonly [key: string, value: unknown])[],
  ...all: Settings[]
): string[] {
  const idle = all.map((settings) => table.idle?.(settings) ?? {});
  const keys = given.map(([key]) => key).filter((key) => idle.every((reasons) => Object.hasOwn(reasons, key)));
  return keys.map((key) => `${key} has no effect here. ${idle[0][key]}`);
}

function readValue(setting: Setting, text: string): SettingValue | null {
  if (setting.kind === 'text') return setting.read(text);
  if (setting.kind === 'switch') return text === 'true' ? true : text === 'false' ? false : null;
  if (setting.kind === 'choice') return Object.hasOwn(setting.options, text) ? text : null;
  if (!DECIMAL.test(text) || MAYBE_THOUSANDS.test(text)) return null;
  // Adding 0 turns -0, which a link or a file could not hold, into 0.
  const value = Number(text.replace(',', '.')) + 0;
  const inRange = value >= setting.min && value <= setting.max;
  return inRange && (setting.kind === 'number' || Number.isInteger(value)) ? value : null;
}
