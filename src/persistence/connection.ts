import { type DBSchema, type IDBPDatabase, type OpenDBCallbacks, openDB, unwrap } from 'idb';
import { isFrozen, onFreeze } from './freezing';

/** Opens version 1 of a database, whose transactions end when the page is frozen. */
export async function connect<S extends DBSchema>(
  name: string,
  callbacks: OpenDBCallbacks<S>,
): Promise<IDBPDatabase<S>> {
  const db = await openDB<S>(name, 1, callbacks);
  const native = unwrap(db);
  const begin = native.transaction.bind(native);
  native.transaction = (...scope) => {
    if (isFrozen()) throw new Error('The page has been left.');
    const transaction = begin(...scope);
    const release = onFreeze(() => abort(transaction));
    for (const ending of ['complete', 'abort']) transaction.addEventListener(ending, release);
    return transaction;
  };
  return db;
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It is committing already, and needs the page no more.
  }
}
