/**
 * What a tab leaves behind when it goes with a save still to make. A closing page cannot wait for IndexedDB or a worker,
 * but `localStorage` takes a record at once. Whichever page comes next moves the records to the database.
 */

import type { NewEntry } from '../core/format/entry';
import { formatRecord, type JournalRecord, parseRecord, type Snapshot } from '../core/format/journal';
import type { Saved } from '../core/format/saved';
import { sharePast } from '../core/recipe';
import type { Run } from '../core/training/run';
import { updateRun } from './database';

const PREFIX = 'evolarium.journal.';

/** Replaces the writer's earlier record. */
export function record(newEntry: NewEntry, snapshot: Snapshot): void {
  try {
    localStorage.setItem(PREFIX + newEntry.writer, formatRecord({ entry: newEntry, snapshot }));
  } catch {
    // Storage is full or blocked. The save that is under way may still arrive, and says so if it fails.
  }
}

export function forget(writer: string): void {
  if (keys().includes(PREFIX + writer)) localStorage.removeItem(PREFIX + writer);
}

/** Moves every record to the database. One that the database refuses stays for the next time, and this fails with the cause. */
export async function replayJournal(): Promise<void> {
  const outcomes = await Promise.allSettled(keys().map(replay));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

async function replay(key: string): Promise<void> {
  const text = localStorage.getItem(key);
  if (text === null) return;
  const { entry, snapshot } = recordAt(key, text);
  await updateRun(entry, async (read) =>
    'whole' in snapshot ? snapshot.whole : resumed(snapshot.initial, await read()),
  );
  // Its tab may only be hidden, and have left a newer one.
  if (localStorage.getItem(key) === text) localStorage.removeItem(key);
}

/** One that cannot be read never will be, so it is reported once. */
function recordAt(key: string, text: string): JournalRecord {
  try {
    return parseRecord(text);
  } catch (error) {
    localStorage.removeItem(key);
    throw error;
  }
}

/** The last save under the newer recipe, if that recipe leads to it. The entry's `due` has the rest recomputed. */
function resumed(initial: Saved & Run, stored: Saved | undefined): Saved & Run {
  const { recipe } = initial;
  const last = stored as (Saved & Run) | undefined;
  return last && sharePast(last.recipe, recipe, last.generations) ? { ...last, recipe } : initial;
}

function keys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return [];
  }
}
