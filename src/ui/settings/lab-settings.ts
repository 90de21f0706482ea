import type { ReactNode } from 'react';
import { type Settings, type SettingsTable, usedRows } from '../../core/settings';

/** A lab's settings, as its page shows and changes them. */
export interface LabSettings {
  readonly table: SettingsTable;
  readonly values: Settings;
  /** A few words beside a setting, by key, such as when its change applies. */
  readonly notes?: Readonly<Record<string, string>>;
  /** A few words beside the title. */
  readonly hint?: string;
  /** By key, the settings that have a control of their own. They come first. */
  readonly fields?: Readonly<Record<string, ReactNode>>;
  /** Refuses a value by throwing an `InputError`. */
  onChange(key: string, text: string): void;
}

const MOST_MAIN = 3;

/** The settings of the first screen: the table's first that are in no drawer, and that the chosen optimiser uses. */
export function mainKeys({ table, values, fields = {} }: LabSettings): string[] {
  const plain = usedRows(table, values).flatMap(([key, { drawer }]) => (drawer ? [] : key));
  return [...new Set([...Object.keys(fields), ...plain])].slice(0, MOST_MAIN);
}
