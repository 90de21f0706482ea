/** Each lab's latest experiment, in IndexedDB. It is a database of its own, so that the runs' keeps its version. */

import type { DBSchema, IDBPDatabase } from 'idb';
import type { RunResult } from '../core/experiment/result';
import type { Study } from '../core/experiment/study';
import { checkExperiment } from '../core/format/experiment';
import { connect } from './connection';
import { askToPersist } from './persistent-storage';

export interface KeptExperiment {
  readonly study: Study;
  readonly results: readonly RunResult[];
}

interface Schema extends DBSchema {
  /** By the lab whose page shows it. A new layout needs a new version of the database. */
  latest: { key: string; value: KeptExperiment };
}

async function withDatabase<T>(use: (db: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const db = await connect<Schema>('evolarium-experiments', {
    upgrade: (fresh) => fresh.createObjectStore('latest'),
  });
  return use(db).finally(() => db.close());
}

/** Fails if the stored one is damaged. */
export async function readExperiment(lab: string): Promise<KeptExperiment | undefined> {
  const stored = await withDatabase((db) => db.get('latest', lab));
  if (stored) checkExperiment(stored);
  return stored;
}

export async function writeExperiment(lab: string, experiment: KeptExperiment): Promise<void> {
  await withDatabase((db) => db.put('latest', experiment, lab));
  askToPersist();
}
