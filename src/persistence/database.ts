/** The runs that this browser keeps, in IndexedDB. The page and its workers both use it. */

import type { DBSchema, IDBPDatabase } from 'idb';
import type { Entry } from '../core/format/entry';
import type { Saved } from '../core/format/saved';
import { connect } from './connection';
import { IS_PREVIEW } from './preview';

interface Schema extends DBSchema {
  entries: { key: string; value: Entry };
  runs: { key: string; value: Saved };
}

let opening: Promise<IDBPDatabase<Schema>> | null = null;

export async function database(): Promise<IDBPDatabase<Schema>> {
  if (IS_PREVIEW) throw new Error('A preview has no saved runs.');
  opening ??= connect<Schema>('evolarium', {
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

/** The id under which a writer goes on once another tab has saved its run. Saves that were sent together make one copy. */
export function copyId(id: string, writer: string): string {
  return `${id}-${writer}`;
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
