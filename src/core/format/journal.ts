/** A record of the journal: what a tab had still to save when it was left. */
import * as v from 'valibot';
import { InputError } from '../input-error';
import type { Run } from '../training/run';
import { fromJson } from '../typed-json';
import { NEW_ENTRY, type NewEntry } from './entry';
import { list, object, whole } from './fields';
import { HEAD, type Saved } from './saved';

/** A run as the main thread has it. */
export type Snapshot =
  | { readonly whole: Saved }
  /** One that lies in a worker, as it was before generation 0. */
  | { readonly initial: Saved & Run };

export interface JournalRecord {
  readonly entry: NewEntry;
  readonly snapshot: Snapshot;
}

/** The rest of the run is checked when it is opened, like any other. */
const INITIAL = object({ ...HEAD.entries, recipe: object({ changes: list(object({ generation: whole() })) }) });
const RECORD = object({
  entry: NEW_ENTRY,
  snapshot: v.union([object({ whole: HEAD }), object({ initial: INITIAL })]),
});

/** A record is written with `toJson`. */
export function parseRecord(text: string): JournalRecord {
  try {
    return v.parse(RECORD, fromJson(text)) as JournalRecord;
  } catch {
    throw new InputError('The last changes of a closed tab are damaged. Its run opens as it was last saved.');
  }
}
