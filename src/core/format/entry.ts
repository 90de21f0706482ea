/** What the browser's database holds of a run, beside the run itself. */
import * as v from 'valibot';
import { NUMBER, shaped, TEXT } from '../json-file';
import { MAX_GENERATION } from '../recipe';
import type { Settings } from '../settings';
import { SETTINGS } from './experiment';
import { list, object, whole } from './fields';

/** Changes of settings that wait for the trainer. They apply from `generation`, or later if the trainer has got further. */
export interface Held {
  readonly generation: number;
  readonly values: Settings;
}

/** With the changes in its link, the way that a run has come. See `persistence/copies.ts`. */
export interface Trail {
  /** A digest of all else that decides the run. */
  readonly start: string;
  /** Its generation, or its attempts at each level. */
  readonly reached: readonly number[];
  /** One character for each move of a game. */
  readonly moves: string;
}

/** What the list of runs shows. */
export interface Entry {
  readonly id: string;
  readonly lab: string;
  readonly name: string;
  /** Whether the name was given to it. Otherwise the name follows its body or level. */
  readonly isNamed?: boolean;
  /** The name of the file or shipped run that it was opened from. */
  readonly source?: string;
  readonly trail?: Trail;
  /** The starts that a person came through on the way to this run. See `persistence/offers.ts`. */
  readonly via?: readonly string[];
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
  isNamed: v.fallback(v.optional(v.boolean()), undefined),
  source: v.fallback(v.optional(TEXT), undefined),
  trail: v.fallback(v.optional(object({ start: TEXT, reached: list(whole(), 1), moves: TEXT })), undefined),
  via: v.fallback(v.optional(list(TEXT)), undefined),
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

/** What format 1 called a run that nobody had named. Its entries have no `isNamed`. */
export const BARE_NAME = /^Seed \d+(?=(, fork at \d+)?$)/;

export function restoreEntry(stored: unknown): Entry {
  const entry = shaped('entry', ENTRY, stored);
  return { ...entry, isNamed: entry.isNamed ?? !BARE_NAME.test(entry.name) };
}
