/** What the browser's database holds of a run, beside the run itself. */
import * as v from 'valibot';
import { NUMBER, shaped, TEXT } from '../json-file';
import { MAX_GENERATION } from '../recipe';
import type { Settings } from '../settings';
import { SETTINGS } from './experiment';
import { object, whole } from './fields';

/** Changes of settings that wait for the trainer. They apply from `generation`, or later if the trainer has got further. */
export interface Held {
  readonly generation: number;
  readonly values: Settings;
}

/** What the list of runs shows. */
export interface Entry {
  readonly id: string;
  readonly lab: string;
  readonly name: string;
  /** A few words on how far it has come. */
  readonly summary: string;
  /** The run's address, from `#` on. */
  readonly link: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Counts saves. A tab writes only over the revision that it last saw, or over its own. */
  readonly revision: number;
  /** Who saved it last. Each opening of a run is a new writer. */
  readonly writer: string;
  /** Counts the writer's saves, so that one which comes late does not replace a later one. Older entries have none. */
  readonly step?: number;
  /** The generation that the run had reached or was on its way to. On opening, it is trained up to there. */
  readonly due?: number;
  /** Changes of settings that the run's recipe does not have yet. */
  readonly held?: Held;
}

/** An entry as a tab wants it written. One that was never saved has revision 0. */
export type NewEntry = Omit<Entry, 'savedAt'>;

/** A damaged field falls back, so that the run can still be listed, opened and deleted. */
const FIELDS = {
  id: TEXT,
  lab: v.fallback(TEXT, ''),
  name: v.fallback(TEXT, 'Unnamed run'),
  summary: v.fallback(TEXT, ''),
  link: v.fallback(TEXT, ''),
  revision: v.fallback(whole(), 0),
  writer: v.fallback(TEXT, ''),
  step: v.fallback(v.optional(whole()), undefined),
  due: v.fallback(v.optional(whole(0, MAX_GENERATION)), undefined),
  held: v.fallback(v.optional(object({ generation: whole(), values: SETTINGS })), undefined),
};

export const NEW_ENTRY = object(FIELDS);
const ENTRY = object({ ...FIELDS, savedAt: v.fallback(NUMBER, 0) });

export function restoreEntry(stored: unknown): Entry {
  return shaped('entry', ENTRY, stored);
}
