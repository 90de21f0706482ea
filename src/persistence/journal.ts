/**
 * What a tab leaves behind when it goes with a save still to make. A closing page cannot wait for IndexedDB or a worker,
 * but `localStorage` takes a record at once. Whichever page comes next moves the records to the database.
 */

import type { NewEntry } from '../core/format/entry';
import type { JournalRecord, Snapshot } from '../core/format/journal';
import { toJson } from '../core/typed-json';
import { renameRun } from './database';

const PREFIX = 'evolarium.journal.';
/** Before a run's id. The record is its new name. */
const NAME_PREFIX = 'evolarium.renamed.';

/** Replaces the writer's earlier record. */
export function record(newEntry: NewEntry, snapshot: Snapshot): void {
  keep(PREFIX + newEntry.writer, toJson({ entry: newEntry, snapshot } satisfies JournalRecord));
}

/** The name holds even if the page is gone when this returns. `saved` gives the run's id once its saves have arrived. */
export async function rename(id: string, name: string, saved = Promise.resolve(id)): Promise<void> {
  keep(NAME_PREFIX + id, name);
  await renameRun(await saved, name);
  drop(NAME_PREFIX + id, name);
}

function keep(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    // Storage is full or blocked. The save that is under way may still arrive, and says so if it fails.
  }
}

/** Unless a newer record has taken its place. */
function drop(key: string, text: string): void {
  if (keys(key).length > 0 && localStorage.getItem(key) === text) localStorage.removeItem(key);
}

export function forget(writer: string): void {
  if (keys(PREFIX).includes(PREFIX + writer)) localStorage.removeItem(PREFIX + writer);
}

/** Moves every record to the database. One that the database refuses stays for the next time, and this fails with the cause. */
export async function replayJournal(): Promise<void> {
  const outcomes = await Promise.allSettled(keys(PREFIX).map(replay));
  // After the runs, as one of them may be new.
  outcomes.push(...(await Promise.allSettled(keys(NAME_PREFIX).map(replayName))));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

async function replay(key: string): Promise<void> {
  const text = localStorage.getItem(key);
  if (text === null) return;
  await (await import('./journal-record')).storeRecord(key, text);
  // Its tab may only be hidden, and have left a newer one.
  drop(key, text);
}

async function replayName(key: string): Promise<void> {
  const name = localStorage.getItem(key);
  if (name) await rename(key.slice(NAME_PREFIX.length), name);
}

function keys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}
