/** What every lab's saved run has in common, in a file and in the browser's storage. */

import * as v from 'valibot';
import { InputError, quote } from '../input-error';
import { shaped } from '../json-file';
import { digest, fromJson, toJson } from '../typed-json';
import type { Schema } from './fields';
import { FORMAT, type Saved } from './head';

export { FORMAT, type Saved, withHead } from './head';

/** Twice the largest run that the settings allow. */
export const MAX_FILE_BYTES = 300_000_000;

const VERSION = v.pipe(v.number(), v.integer(), v.minValue(1));
export const HEAD = v.looseObject({ format: VERSION, lab: v.string(), rules: VERSION });

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw new InputError(`A run file can be at most ${MAX_FILE_BYTES / 1e6} MB, not ${Math.ceil(bytes / 1e6)} MB.`);
  }
}

/** The one door for a run from a file or from the browser's storage. An `InputError` names the field that is wrong. */
export function restoreSaved<Run>(labRules: Omit<Saved, 'format'>, schema: Schema<Run>, saved: Saved): Run {
  checkHead(saved);
  checkSaved(saved, labRules);
  const { format, lab, rules, ...run } = saved;
  return shaped('run', schema, run);
}

export function formatSaved(saved: Saved): string {
  return `${toJson({ ...saved, checksum: digest(saved) })}\n`;
}

/** Reads a file of any lab. What lies under the head is for `restoreSaved` to check. */
export function parseSaved(text: string): Saved {
  if (text.trim() === '') throw new InputError('This file is empty.');
  let value: unknown;
  try {
    value = fromJson(text);
  } catch {
    throw new InputError(
      /^\s*\{/.test(text)
        ? 'This file is damaged: it is cut short or is not valid JSON.'
        : 'This is not an Evolarium run: it is not JSON in UTF-8.',
    );
  }
  checkHead(value);
  const { checksum, ...saved } = value;
  checkFormat(saved);
  if (checksum !== digest(saved)) throw new InputError('This file is damaged: its contents do not match its checksum.');
  return saved as unknown as Saved;
}

/** Throws unless this lab, under these rules, can go on from `saved`. */
export function checkSaved(saved: Saved, { lab, rules }: Omit<Saved, 'format'>): void {
  checkFormat(saved);
  if (saved.lab !== lab) throw new InputError(`This is a run of the lab ${quote(saved.lab)}, not of ${lab}.`);
  if (saved.rules !== rules) {
    throw new InputError(`This run is from rules version ${saved.rules}, and this Evolarium runs version ${rules}.`);
  }
}

function checkHead(value: unknown): asserts value is v.InferOutput<typeof HEAD> {
  if (!v.is(HEAD, value)) throw new InputError('This is not an Evolarium run: it names no format, lab and rules.');
}

function checkFormat({ format }: Saved): void {
  if (format > FORMAT) {
    throw new InputError(`This run has format ${format}, and this Evolarium reads up to ${FORMAT}. Use a newer one.`);
  }
}
