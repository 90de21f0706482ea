import type { Entry } from '../core/format/entry';
import { checkFileSize, formatSaved, parseSaved, type Saved } from '../core/format/saved';
import { readRun } from './stored-runs';

/** A file, or a run in this browser's database. */
export type SavedSource = { readonly file: Blob } | { readonly id: string };

/** `entry` is there if it came from the database. The lab still has to restore it. */
export async function readSource(source: SavedSource): Promise<{ saved: Saved; entry?: Entry }> {
  if ('id' in source) return readRun(source.id);
  checkFileSize(source.file.size);
  return { saved: parseSaved(await source.file.text()) };
}

export function fileOf(saved: Saved): Blob {
  return new Blob([formatSaved(saved)], { type: 'application/json' });
}
