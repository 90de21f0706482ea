/** Bodies as files: our own JSON, and the three `.creat` formats. */
import * as v from 'valibot';
import { FILE_KINDS, type FileKind, HEAD_BYTES, kindOfFile } from '../../../../core/file-kind';
import { InputError } from '../../../../core/input-error';
import { ID, listOf, NUMBER, parseJson, SWITCH, shaped, TEXT, textOf, unfenced } from '../../../../core/json-file';
import { OBJECTIVES, type Objective } from '../settings';
import type { Body, Link } from './body';
import { BODY_LIMITS, checkBody } from './check';
import { isBinaryDesign, readBinaryDesign } from './creat-binary';
import { bodyOfDesign } from './creat-design';
import { isJsonDesign, readJsonDesign } from './creat-json';
import { DIVIDER, readLegacyDesign } from './creat-legacy';
import { type Reading, repaired } from './repair';

export interface BodyFile extends Reading {
  /** What the body is drawn for, if the file says. */
  readonly task?: Objective;
}

/** Goes up when the layout changes. */
const FORMAT = 1;
/** The largest body takes about 25 kB. The rest is room for a design's decorations. */
const MAX_BYTES = 2_000_000;
/** A saved simulation also holds the best brains of all its generations. */
const MAX_SIMULATION_BYTES = 50_000_000;

const SIMULATION = v.object({ creatureDesign: v.looseObject({}) });
const LINKS = listOf({ id: ID, from: ID, to: ID });
const HEAD = v.object({ format: v.nullish(ID, FORMAT), lab: v.optional(v.unknown()) });
const TASK = v.object({
  task: v.nullish(v.pipe(TEXT, v.trim(), v.toLowerCase(), v.picklist(OBJECTIVES, 'must be run, swim or jump'))),
});
const BODY = v.object({
  name: v.nullish(TEXT, ''),
  joints: listOf({ id: ID, x: NUMBER, y: NUMBER, foot: v.nullish(SWITCH, false), head: v.nullish(SWITCH, false) }),
  bones: LINKS,
  muscles: LINKS,
  nextId: v.nullish(ID, 0),
});

/** One part a line, so that a person can edit it. */
export function formatBody({ name, joints, bones, muscles, nextId }: Body, task?: Objective): string {
  const list = (parts: readonly object[]): string =>
    `[${parts.map((part) => `\n    ${JSON.stringify(part).replace(/[:,]/g, '$& ')}`).join(',')}\n  ]`;
  const links = (parts: readonly Link[]): string => list(parts.map(({ id, from, to }) => ({ id, from, to })));
  const fields = [
    `"format": ${FORMAT}`,
    `"name": ${JSON.stringify(name)}`,
    ...(task ? [`"task": "${task}"`] : []),
    `"joints": ${list(joints.map(({ id, x, y, foot, head }) => ({ id, x, y, foot, head })))}`,
    `"bones": ${links(bones)}`,
    `"muscles": ${links(muscles)}`,
    `"nextId": ${nextId}`,
  ];
  return `{\n  ${fields.join(',\n  ')}\n}\n`;
}

/** `head` is the start of the file: one of another kind is refused for that, whatever its size. */
export function checkBodyFileSize(bytes: number, head: Uint8Array): void {
  if (bytes <= MAX_BYTES) return;
  const kind = kindOfFile(head);
  if (kind && !['simulation', 'body', 'json'].includes(kind)) throw notABody(kind);
  const [what, most] = kind === 'simulation' ? ['saved simulation', MAX_SIMULATION_BYTES] : ['body file', MAX_BYTES];
  if (bytes > most) {
    throw new InputError(`A ${what} can be at most ${most / 1e6} MB, not ${Math.ceil(bytes / 1e6)} MB.`);
  }
}

/** Whether a file is meant as a body, sound or not, rather than as a run. Its first 64 kB are enough. */
export function isBodyFile(fileName: string, bytes: Uint8Array): boolean {
  if (/\.(creat|evol)$/i.test(fileName) || isBinaryDesign(bytes)) return true;
  if (['simulation', 'otherBody'].includes(kindOfFile(bytes) ?? '')) return true;
  const opening = textOf(bytes.subarray(0, HEAD_BYTES));
  return !/"lab"\s*:/.test(opening) && (/"(joints|bones|muscles)"\s*:/.test(opening) || opening.includes(DIVIDER));
}

/** Gives a body that can be trained, or throws an `InputError`. A body with no name takes the file's. `check` judges our own JSON. */
export function readBodyFile(bytes: Uint8Array, fileName: string, check = checkBody): BodyFile {
  checkBodyFileSize(bytes.length, bytes);
  const name = fileName.replace(/(\.body)?\.\w+$/i, '');
  if (isBinaryDesign(bytes)) return bodyOfDesign(readBinaryDesign(bytes), name);
  const text = unfenced(textOf(bytes));
  if (text.trim() === '') throw new InputError('This file is empty.');
  if (text.trimStart().startsWith('{')) {
    const value = parseJson(text);
    if (v.is(SIMULATION, value)) {
      const { body, notes } = bodyOfDesign(readJsonDesign(value.creatureDesign), name);
      return {
        body,
        notes: ['This is a saved simulation. Its design is read, and its brains are left out.', ...notes],
      };
    }
    if (isJsonDesign(value)) return bodyOfDesign(readJsonDesign(value), name);
    // Other tools have joints too, but between parts of other names.
    if (!['lab', 'format', 'bones', 'muscles'].some((key) => Object.hasOwn(value as object, key))) {
      const kind = kindOfFile(bytes);
      throw notABody(kind === 'body' ? 'otherBody' : kind);
    }
    return readOwn(value, name, check);
  }
  if (text.includes(DIVIDER)) return bodyOfDesign(readLegacyDesign(text), name);
  throw notABody(kindOfFile(bytes));
}

function notABody(kind: FileKind | null): InputError {
  const what = kind && kind !== 'json' && kind !== 'body' ? `: it is ${FILE_KINDS[kind]}` : '';
  return new InputError(
    `This is not a body that Evolarium reads${what}. It reads its own JSON, with joints, bones and muscles, and from the game Evolution a whole .creat design or a simulation saved as JSON.`,
  );
}

/** A body in the layout of our own files, with nothing rounded or mended. Reshaping may have moved it off the board. */
export function exactBody(value: unknown): Body {
  const body = shaped('body', BODY, value);
  const ids = [...body.joints, ...body.bones, ...body.muscles].map(({ id }) => id + 1);
  return checkBody({ ...body, nextId: ids.reduce((a, b) => Math.max(a, b), body.nextId) }, 10 * BODY_LIMITS.reach);
}

function readOwn(value: unknown, fallbackName: string, check: typeof checkBody): BodyFile {
  const { format, lab } = shaped('body', HEAD, value);
  if (lab !== undefined) throw new InputError('This is a saved run, not a body.');
  if (format > FORMAT) {
    throw new InputError(`This body has format ${format}, and this Evolarium reads up to ${FORMAT}. Use a newer one.`);
  }
  const body = shaped('body', BODY, value);
  const named = v.is(v.object({ name: v.string() }), value);
  const { task } = shaped('body', TASK, value);
  return { ...repaired(named ? body : { ...body, name: fallbackName }, false, check), ...(task && { task }) };
}
