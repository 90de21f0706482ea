import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error';
import { faultOf } from '../../src/labs/creature/model/body/check';
import { decodeBody, encodeBody } from '../../src/labs/creature/model/body/code';
import { formatBody, isBodyFile, readBodyFile } from '../../src/labs/creature/model/body/file';
import { STARTERS } from '../../src/labs/creature/model/body/starters';
import { anyBody } from '../support/bodies';
import { binaryDesign, jsonDesign, LEGACY_DESIGN } from '../support/designs';

const bytesOf = (content) =>
  content instanceof Uint8Array
    ? content
    : Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
const read = (content, name = 'Stool.creat') => readBodyFile(bytesOf(content), name);

const STOOL = {
  name: 'Stool',
  joints: [
    { id: 0, x: -1, y: 0.05, foot: true, head: false },
    { id: 1, x: -0.75, y: 1.05, foot: false, head: false },
    { id: 3, x: 0.25, y: 1.05, foot: false, head: false },
    { id: 4, x: 0.5, y: 0.1, foot: true, head: false },
    { id: 7, x: 1, y: 1.55, foot: false, head: false },
  ],
  bones: [
    { id: 8, from: 0, to: 1 },
    { id: 9, from: 1, to: 3 },
    { id: 12, from: 3, to: 4 },
    { id: 13, from: 3, to: 7 },
  ],
  muscles: [
    { id: 20, from: 8, to: 9 },
    { id: 21, from: 8, to: 12 },
  ],
  nextId: 22,
};
const edited = (edit, base = STOOL) => {
  const copy = structuredClone(base);
  edit(copy);
  return copy;
};

describe('our JSON', () => {
  test('any body reads back as it was written, with no note', () => {
    const check = (body) => void expect(read(formatBody(body))).toEqual({ body, notes: [] });
    Object.values(STARTERS).forEach(check);
    check({ ...STOOL, name: 'a: "b", <c> 🦆', nextId: 99 });
    fc.assert(fc.property(anyBody(30), check), { seed: 1, numRuns: 30 });
  });

  test('a hand-written file may leave out the format, the name, the marks and nextId', () => {
    const { bones, muscles } = STOOL;
    const joints = STOOL.joints.map(({ id, x, y, foot }) => ({ id, x: x + 0.0004, y, ...(foot && { foot }) }));
    expect(read({ joints, bones, muscles }, 'Stool.body.json')).toEqual({ body: STOOL, notes: [] });
  });

  test('a file keeps its task, however it is spelled', () => {
    expect(read(formatBody(STOOL, 'swim'))).toEqual({ body: STOOL, task: 'swim', notes: [] });
    expect(read({ ...STOOL, task: ' Jump' }).task).toBe('jump');
  });

  test('a long name is cut between characters, and the body still fits a link', () => {
    const { body, notes } = read({ ...STOOL, name: `${'a'.repeat(59)}🦆` });
    expect([body.name, notes]).toEqual(['a'.repeat(59), ['The name was cut to 60 characters.']]);
    expect(decodeBody(encodeBody(body))).toEqual(body);
  });

  test.each([
    ['', /empty/],
    ['hello', /not a body/],
    ['{"joints": [', /not valid JSON/],
    [{ ...STOOL, format: 2 }, /format 2.*up to 1/],
    [{ format: 1, lab: 'creature', rules: 1 }, /saved run/],
    [{ ...STOOL, task: 'fly' }, /task must be run, swim or jump/],
    [{}, /not a body/],
    [{ bones: [] }, /joints is missing/],
    [edited((body) => (body.joints[2].x = '1')), /joints\[2\]\.x must be a number/],
    [edited((body) => (body.bones[1].to = 99)), /Bone 9 names joint 99/],
    [edited((body) => (body.joints[1].id = 0)), /Two parts have the id 0/],
    [edited((body) => body.bones.splice(1, 1) && body.muscles.shift()), /2 pieces/],
    [edited((body) => (body.joints[4].x = 500)), /within 50 m/],
    [' '.repeat(2_000_001), /at most 2 MB/],
    [edited((body) => (body.muscles = Array(20_000).fill(body.muscles[0]))), /at most 200 muscles, not 20000/],
  ])('refusal %# names its cause', (content, cause) => {
    expect(() => read(content)).toThrow(InputError);
    expect(() => read(content)).toThrow(cause);
  });
});

describe('repairs', () => {
  test.each([
    ['a stray joint', (body) => body.joints.push({ id: 2, x: 0, y: -9 }), /1 joint that no bone holds/],
    ['a bone on one joint', (body) => body.bones.push({ id: 2, from: 1, to: 1 }), /1 bone with both ends/],
    ['a muscle on one bone', (body) => body.muscles.push({ id: 2, from: 8, to: 8 }), /1 muscle that did not/],
    [
      'a doubled bone, whose muscle moves to its twin',
      (body) => {
        body.bones.push({ id: 2, from: 1, to: 0 });
        body.muscles[0].from = 2;
      },
      /1 bone drawn on top/,
    ],
    [
      'a body far away',
      (body) => {
        for (const joint of body.joints) joint.x += 300;
      },
      /moved/,
    ],
  ])('%s', (_name, edit, note) => {
    expect(read(edited(edit))).toEqual({ body: STOOL, notes: [expect.stringMatching(note)] });
  });

  test.each([2_000_000_000, -1, 0])('a muscle with the id %d has all parts numbered afresh', (id) => {
    const { body, notes } = read(edited((stool) => (stool.muscles[1].id = id)));
    expect(body.joints).toEqual(STOOL.joints.map((joint, index) => ({ ...joint, id: index + 1 })));
    expect([...body.bones, ...body.muscles].map(Object.values).join(' ')).toBe('6,1,2 7,2,3 8,3,4 9,3,5 10,6,7 11,6,8');
    expect([body.nextId, notes]).toEqual([12, [expect.stringMatching(/numbered afresh/)]]);
  });
});

describe('.creat', () => {
  test.each([
    ['JSON', jsonDesign()],
    ['JSON with a byte order mark', `\ufeff\r\n${JSON.stringify(jsonDesign())}`],
    ['legacy text', LEGACY_DESIGN],
    ['legacy text as saved', LEGACY_DESIGN.replaceAll('.', ',').replaceAll('\n', '\r\n\r\n').trimEnd()],
    ['binary', binaryDesign()],
    ['binary in the middle of a buffer', Uint8Array.from([0, ...binaryDesign(), 0]).subarray(1, -1)],
  ])('%s is scaled, centred and stood on its lowest joints', (_name, content) => {
    expect(read(content)).toEqual({ body: STOOL, notes: [] });
  });

  test('a stray joint decides neither the floor nor the feet', () => {
    const design = edited(({ joints }) => joints.push({ id: 2, x: -40, y: -40, weight: 1 }), jsonDesign());
    expect(read(design).body).toEqual(STOOL);
  });

  const json = edited((design) => {
    Object.assign(design, { name: 'Höcker', decorations: [{}, {}] });
    Object.assign(design.joints[4], { weight: 2, penalty: 0.5 });
    for (const bone of design.bones.slice(0, 3)) bone.legacy = false;
    Object.assign(design.bones[3], { weight: 3, wing: true, inverted: true });
    Object.assign(design.muscles[1], { strength: 2250.5, canExpand: false, userID: 'kick' });
  }, jsonDesign());

  test.each([
    ['JSON', json, '2 decorations'],
    ['binary', binaryDesign({ name: 'Höcker', extras: true }), '1 block of other data'],
  ])('%s with every option has a head, and notes on all that is left out', (_name, content, other) => {
    const { body, notes } = read(content);
    expect(body).toEqual({ ...edited((stool) => (stool.joints[4].head = true)), name: 'Höcker' });
    const expected = ['1 wing', other, 'weight of 2 parts', 'doubled weight of 1 bone', 'strength of 1 muscle'];
    expect(notes).toEqual([...expected, 'only pull', 'label of 1'].map((words) => expect.stringContaining(words)));
  });

  test.each([
    [LEGACY_DESIGN.replace('11.25', 'x'), /Line 2 must be a joint/],
    [LEGACY_DESIGN.replace('9%1%3', '9%1'), /Line 8 must be a bone/],
    [LEGACY_DESIGN.slice(0, LEGACY_DESIGN.lastIndexOf('--%%--')), /cut short/],
    [`${LEGACY_DESIGN}--%%--\n1%2%3`, /fourth section/],
    [binaryDesign().with(8, 2), /version 2/],
    [edited(({ bones }) => delete bones[1].endJointID, jsonDesign()), /bones\[1\]\.endJointID is missing/],
  ])('refusal %# names its cause', (content, cause) => {
    expect(() => read(content)).toThrow(cause);
  });

  test('a binary file cut at any byte is refused', () => {
    const whole = binaryDesign({ extras: true });
    for (let length = 0; length < whole.length; length++) {
      expect(() => read(whole.subarray(0, length))).toThrow(length < 8 ? InputError : /cut short/);
    }
  });

  test('a binary file with any byte changed is refused, or is a sound body', () => {
    const whole = binaryDesign({ extras: true });
    const outcomes = new Set();
    for (let at = 0; at < whole.length; at++) {
      for (const byte of [0, 1, 0x7f, 0x80, 0xff]) {
        try {
          outcomes.add(faultOf(read(whole.with(at, byte)).body));
        } catch (error) {
          outcomes.add(error.name);
        }
      }
    }
    expect(outcomes).toEqual(new Set([null, 'InputError']));
  });
});

test('a body is told from a run by its contents, or by the ending .creat', () => {
  const isBody = (content, name = 'file') => isBodyFile(name, bytesOf(content));
  for (const content of [formatBody(STOOL), '{"joints": [', jsonDesign(), LEGACY_DESIGN, binaryDesign()]) {
    expect(isBody(content)).toBe(true);
  }
  expect(isBody('', 'empty.CREAT')).toBe(true);
  expect([isBody({ format: 1, lab: 'creature', joints: [] }), isBody('hello'), isBody('')]).toEqual([
    false,
    false,
    false,
  ]);
});
