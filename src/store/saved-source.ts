/** A saved run of any lab, to and from the places where it is kept. */
import { messageOf, quote } from '../core/input-error';
import { checkFileSize, formatSaved, parseSaved, type Saved } from '../core/saved';
import { type Entry, readRun } from './shelf';

/** A file, or a run on this browser's shelf. */
export type SavedSource = { readonly file: Blob } | { readonly id: string };

/** `entry` is there if it came from the shelf. The lab still has to `checkSaved`. */
export async function readSource(source: SavedSource): Promise<{ saved: Saved; entry?: Entry }> {
  if ('id' in source) return readRun(source.id);
  checkFileSize(source.file.size);
  return { saved: parseSaved(await source.file.text()) };
}

/**
 * Whether `checkSaved` refused a run because it belongs to `lab`. It reads the message, which is all of an error that
 * leaves a worker, so that a large file need not be parsed again on the main thread.
 */
export function isRunOf(lab: string, refusal: unknown): boolean {
  return messageOf(refusal).startsWith(`This is a run of the lab ${quote(lab)},`);
}

export function fileOf(saved: Saved): Blob {
  return new Blob([formatSaved(saved)], { type: 'application/json' });
}
