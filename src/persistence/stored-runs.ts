/** Reads and writes whole runs in the database. */
import { type Entry, type NewEntry, restoreEntry } from '../core/format/entry';
import type { Saved } from '../core/format/saved';
import { InputError } from '../core/input-error';
import { copyId, database } from './database';

export async function readRun(id: string): Promise<{ entry: Entry; saved: Saved }> {
  const transaction = (await database()).transaction(['entries', 'runs']);
  const [entry, saved] = await Promise.all([
    transaction.objectStore('entries').get(id),
    transaction.objectStore('runs').get(id),
  ]);
  if (!entry || !saved) throw new InputError('This run is no longer kept in this browser.');
  return { entry: restoreEntry(entry), saved };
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
