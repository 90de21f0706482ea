/**
 * A body as the text of the setting `body`: a starter's name, or `JOINTS~BONES~MUSCLES~NEXT_ID~NAME`. Parts are divided by
 * `_` and their fields by `.`. A joint is id, x and y in millimetres, then `f` or `h` for a foot or a head.
 */
import { InputError, quote } from '../../../../core/input-error';
import type { Body, Link } from './body';
import { checkBody } from './check';
import { STARTERS } from './starters';

const JOINT = /^(\d{1,9})\.(-?\d{1,9})\.(-?\d{1,9})([fh]?)$/;
const LINK = /^(\d{1,9})\.(\d{1,9})\.(\d{1,9})$/;
const CODE = /^([^~]*)~([^~]*)~([^~]*)~(\d{1,9})~(.*)$/s;

export const BODY_RANGE = `one of ${Object.keys(STARTERS).join(', ')}, or the code of a drawn body`;

export function encodeBody(body: Body): string {
  const code = spell(body);
  return Object.keys(STARTERS).find((name) => spell(STARTERS[name]) === code) ?? code;
}

/** Throws an `InputError` unless the text is a body that can be trained. */
export function decodeBody(text: string): Body {
  if (Object.hasOwn(STARTERS, text)) return STARTERS[text];
  const sections = CODE.exec(text);
  if (!sections) throw new InputError(`body must be ${BODY_RANGE}, not ${quote(text)}.`);
  const [, joints, bones, muscles, nextId, name] = sections;
  const links = (section: string): Link[] =>
    records(section, LINK).map(([, id, from, to]) => ({ id: +id, from: +from, to: +to }));
  return checkBody({
    name,
    joints: records(joints, JOINT).map(([, id, x, y, mark]) => ({
      id: +id,
      x: +x / 1000 + 0,
      y: +y / 1000 + 0,
      foot: mark === 'f',
      head: mark === 'h',
    })),
    bones: links(bones),
    muscles: links(muscles),
    nextId: +nextId,
  });
}

/** Whether two codes differ in nothing but the name and the next id. */
export function sameParts(a: string, b: string): boolean {
  return a === b || partsCode(a) === partsCode(b);
}

/** The code without the name and the next id. */
export function partsCode(code: string): string {
  return spell({ ...decodeBody(code), name: '', nextId: 0 });
}

function spell({ name, joints, bones, muscles, nextId }: Body): string {
  const links = (parts: readonly Link[]): string => parts.map(({ id, from, to }) => `${id}.${from}.${to}`).join('_');
  const points = joints.map(
    ({ id, x, y, foot, head }) =>
      `${id}.${Math.round(x * 1000)}.${Math.round(y * 1000)}${foot ? 'f' : head ? 'h' : ''}`,
  );
  return [points.join('_'), links(bones), links(muscles), nextId, name.trim().toWellFormed()].join('~');
}

function records(section: string, pattern: RegExp): RegExpExecArray[] {
  return (section === '' ? [] : section.split('_')).map((record) => {
    const fields = pattern.exec(record);
    if (!fields) throw new InputError(`The body's code is damaged at ${quote(record)}.`);
    return fields;
  });
}
