/** The runs that this browser keeps, in IndexedDB. The page and its workers both use it. */

import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { type Entry, type NewEntry, restoreEntry } from '../core/format/entry';
import type { Saved } from '../core/format/saved';
import { InputError } from '../core/input-error';

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  runs: { key: string; value: Saved };
}

let opening: Promise<IDBPDatabase<Schema>> | null = null;

async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>('evolarium', 1, {
    upgrade(db) {
      db.createObjectStore('entries', { keyPath: 'id' });
      db.createObjectStore('runs');
    },
    blocking: close,
    terminated: close,
  });
  try {
    return await opening;
  } catch (error) {
    opening = null;
    throw error;
  }
}

function close(): void {
  opening?.then((db) => db.close());
  opening = null;
}

export function newRunId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** The latest first. */
export async function listRuns(): Promise<Entry[]> {
  return (await (await database()).getAll('entries')).map(restoreEntry).sort((a, b) => b.savedAt - a.savedAt);
}

export async function readRun(id: string): Promise<{ entry: Entry; saved: Saved }> {
  const transaction = (await database()).transaction(['entries', 'runs']);
  const [entry, saved] = await Promise.all([
    transaction.objectStore('entries').get(id),
    transaction.objectStore('runs').get(id),
  ]);
  if (!entry || !saved) throw new InputError('This run is no longer kept in this browser.');
  return { entry: restoreEntry(entry), saved };
}

/** The id under which a writer goes on once another tab has saved its run. Saves that were sent together make one copy. */
export function copyId(id: string, writer: string): string {
  return `${id}-${writer}`;
}

/** If another tab has saved this run since, it is written as a new one, under another id. A name that was given stays. */
export function writeRun(newEntry: NewEntry, saved: Saved): Promise<Entry> {
  return updateRun(newEntry, async () => saved);
}

/** As `writeRun`, with a run that is made from the stored one. `make` may wait for `read`, and for nothing else. */
export async function updateRun(
  newEntry: NewEntry,
  make: (read: () => Promise<Saved | undefined>) => Promise<Saved>,
): Promise<Entry> {
  const transaction = (await database()).transaction(['entries', 'runs'], 'readwrite');
  const write = async (): Promise<Entry> => {
    const entries = transaction.objectStore('entries');
    const runs = transaction.objectStore('runs');
    const entryOf = (id: string) => entries.get(id).then((entry) => entry && restoreEntry(entry));
    const stored = await entryOf(newEntry.id);
    const { name, isNamed } = stored?.isNamed ? stored : newEntry;
    const taken = stored !== undefined && stored.writer !== newEntry.writer && stored.revision !== newEntry.revision;
    const id = taken ? copyId(newEntry.id, newEntry.writer) : newEntry.id;
    const replaced = taken ? await entryOf(id) : stored;
    if (replaced?.writer === newEntry.writer && (replaced.step ?? 0) > (newEntry.step ?? 0)) return replaced;
    const entry = {
      ...newEntry,
      id,
      name: taken ? `${name} (copy)` : name,
      isNamed: taken || isNamed,
      revision: Math.max(newEntry.revision, stored?.revision ?? 0) + 1,
      savedAt: Date.now(),
    };
    // The run goes first: if it cannot be stored, no entry may claim that it was.
    await runs.put(await make(() => runs.get(replaced ? id : newEntry.id)), id);
    await entries.put(entry);
    return entry;
  };
  const [entry] = await Promise.all([write(), transaction.done]);
  return entry;
}

export async function renameRun(id: string, name: string): Promise<void> {
  const { store, done } = (await database()).transaction('entries', 'readwrite');
  const rename = async (): Promise<unknown> => {
    const entry = await store.get(id);
    return entry && store.put({ ...entry, name, isNamed: true });
  };
  await Promise.all([rename(), done]);
}

/** With `seen`, it stays if it has been saved or renamed since that entry was read. */
export async function deleteRun(id: string, seen?: Entry): Promise<void> {
  const transaction = (await database()).transaction(['entries', 'runs'], 'readwrite');
  const remove = async (): Promise<void> => {
    const entries = transaction.objectStore('entries');
    const stored = await entries.get(id);
    if (seen && (stored?.revision !== seen.revision || stored.name !== seen.name)) return;
    await Promise.all([entries.delete(id), transaction.objectStore('runs').delete(id)]);
  };
  await Promise.all([remove(), transaction.done]);
}
