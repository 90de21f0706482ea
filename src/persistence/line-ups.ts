/** Each lab's line-up for a race, in an IndexedDB database of its own. */
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Choices } from '../core/race/conditions';
import type { Named } from '../core/race/standings';
import type { EntryAnswer, EntrySource } from '../workers/race';

interface KeptEntry extends Named {
  readonly source: EntrySource;
  /** With neither, it is still to be worked out from its source. */
  readonly answer?: EntryAnswer;
  readonly error?: string;
}

interface KeptLineUp {
  readonly entries: readonly KeptEntry[];
  readonly choices: Choices;
}

interface Schema extends DBSchema {
  latest: { key: string; value: KeptLineUp & { readonly build: string } };
}

/** A script of the page is named by its content. An answer only saves time, so one of another build is worked out again. */
const BUILD = import.meta.url;

async function withDatabase<T>(use: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const db = await openDB<Schema>('evolarium-races', 1, { upgrade: (fresh) => fresh.createObjectStore('latest') });
  return use(db).finally(() => db.close());
}

export async function readLineUp(lab: string): Promise<KeptLineUp | undefined> {
  const kept = await withDatabase((db) => db.get('latest', lab));
  if (!kept || kept.build === BUILD) return kept;
  return { choices: kept.choices, entries: kept.entries.map(({ name, run, source }) => ({ name, run, source })) };
}

export async function writeLineUp(lab: string, lineUp: KeptLineUp): Promise<void> {
  await withDatabase((db) => db.put('latest', { ...lineUp, build: BUILD }, lab));
}
