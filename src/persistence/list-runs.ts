import type { Entry } from '../core/format/entry';
import { database } from './database';

/** The latest first. */
export async function listRuns(): Promise<Entry[]> {
  const stored = await (await database()).getAll('entries');
  if (stored.length === 0) return [];
  // A first visit loads no schema.
  const { restoreEntry } = await import('../core/format/entry');
  return stored.map(restoreEntry).sort((a, b) => b.savedAt - a.savedAt);
}
