/** What the readers of people's JSON files share: bytes to text, and JSON to a checked shape. */
import * as v from 'valibot';
import { InputError, messageOf, quote } from './input-error';

// Browsers and Node both have it, but its type comes only with the DOM's or Node's.
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };

export function textOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}

/** Without the Markdown fence that comes along from a chat or a README. */
export function unfenced(text: string): string {
  return /^```\w*[ \t]*\r?\n(.*)\n```$/s.exec(text.trim())?.[1] ?? text;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`This file is cut short or is not valid JSON: ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

export const ID = v.pipe(v.number('must be a whole number'), v.safeInteger('must be a whole number'));
export const NUMBER = v.pipe(v.number('must be a number'), v.finite('must be a number'));
export const SWITCH = v.boolean('must be true or false');
export const TEXT = v.string('must be text');

export function listOf<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.array(v.object(entries, 'must be an object'), 'must be a list');
}

/** The error names `what` the file holds and the place, as in `joints[2].x`. */
export function shaped<Schema extends v.GenericSchema>(
  what: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], input, message }] = result.issues;
  const place = path.map(({ key }) => stepOf(key)).join('');
  throw new InputError(`In this ${what}, ${place.slice(1)} ${input === undefined ? 'is missing' : message}.`);
}

/** A key can be anything that a file holds, so an odd one is quoted. */
function stepOf(key: unknown): string {
  if (typeof key === 'number') return `[${key}]`;
  return /^[\w-]{1,40}$/.test(String(key)) ? `.${key}` : `.${quote(String(key))}`;
}
