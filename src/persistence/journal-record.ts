/** Moves one record of the journal to the database. It loads only when a tab has left one. */
import { type JournalRecord, parseRecord } from '../core/format/journal';
import type { Saved } from '../core/format/saved';
import { sharePast } from '../core/recipe';
import type { Run } from '../core/training/run';
import { updateRun } from './stored-runs';

export async function storeRecord(key: string, text: string): Promise<void> {
  const { entry, snapshot } = recordAt(key, text);
  await updateRun(entry, async (read) =>
    'whole' in snapshot ? snapshot.whole : resumed(snapshot.initial, await read()),
  );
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
