import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { defaults } from '../../src/core/settings';
import { poolInPlace } from '../../src/core/training/jobs';
import { advanceRun } from '../../src/core/training/loop';
import { newRun } from '../../src/core/training/run';
import { summariseRun } from '../../src/core/training/summary';
import { bodyLength, gap } from '../../src/labs/creature/model/body/body';
import { BODY_LIMITS, checkSkeleton, faultOf } from '../../src/labs/creature/model/body/check';
import { decodeBody, encodeBody } from '../../src/labs/creature/model/body/code';
import { formatBody, readBodyFile } from '../../src/labs/creature/model/body/file';
import { partName } from '../../src/labs/creature/model/body/names';
import { mended, reviewOf } from '../../src/labs/creature/model/body/review';
import { STARTERS } from '../../src/labs/creature/model/body/starters';
import { creature } from '../../src/labs/creature/task';
import { randomBody } from '../support/bodies';

const read = (name) => readBodyFile(readFileSync(`tests/fixtures/bodies/${name}.json`), name).body;
const idsOf = ({ joints, bones, muscles }) => [...joints, ...bones, ...muscles].map(({ id }) => id);
const kindsOf = (body) => reviewOf(body, 'run').warnings.map(({ kind }) => kind);

/** Trees and braced frames, some with no feet, and some on a grid, where bones fall into line. */
function drawing(seed) {
  const body = randomBody(seed, 3 + (seed % 11), { braces: [0, 0.3, 2][seed % 3], muscles: 0.5 });
  const snap = (metres) => Math.round(metres * 4) / 4 + 0;
  const joints = body.joints.map((joint) => ({
    ...joint,
    foot: joint.foot && seed % 2 === 0,
    ...(seed % 5 < 2 && { x: snap(joint.x), y: snap(joint.y) }),
  }));
  return faultOf({ ...body, joints }) ? body : { ...body, joints };
}
const DRAWINGS = Array.from({ length: 150 }, (_, seed) => drawing(seed));

describe('mending', () => {
  test('leaves no warning, keeps every part near its place, and has nothing to do a second time', () => {
    const met = new Set();
    for (const [seed, drawn] of DRAWINGS.entries()) {
      const task = (['run', 'run', 'jump', 'swim'] as const)[seed % 4];
      const { body, made } = mended(drawn, task);
      for (const { kind } of made) met.add(kind);
      const saved = decodeBody(encodeBody(body));
      expect(reviewOf(saved, task), `seed ${seed}`).toEqual({ fault: null, warnings: [] });
      expect(mended(saved, task).body).toBe(saved);
      expect(idsOf(body)).toEqual(expect.arrayContaining(idsOf(drawn)));
      for (const [place, joint] of drawn.joints.entries()) {
        expect(gap(joint, body.joints[place]), `seed ${seed}`).toBeLessThan(bodyLength(drawn) / 3);
      }
    }
    expect([...met].sort()).toEqual(['balance', 'feet', 'head', 'loose', 'rigid', 'straight']);
  });

  test('leaves the starters alone', () => {
    for (const [name, body] of Object.entries(STARTERS)) {
      expect(mended(body, creature.table.presets[name].task ?? 'run').body).toBe(body);
    }
  });

  test('gives a first drawing feet, a held head, and muscles if it has none', () => {
    const drawn = read('first-drawing');
    expect(kindsOf(drawn)).toEqual(expect.arrayContaining(['feet', 'head', 'loose']));
    const feet = mended(drawn, 'run').body.joints.filter(({ foot }) => foot);
    expect(feet.map(({ id }) => id)).toEqual([6, 10]);
    const bare = readBodyFile(Buffer.from(formatBody({ ...drawn, muscles: [] })), 'bare', checkSkeleton).body;
    expect(reviewOf(mended(bare, 'run').body, 'run')).toEqual({ fault: null, warnings: [] });
  });

  test('stays within the limits, and says what it had no room for', () => {
    const drawn = read('first-drawing');
    const muscles = Array.from({ length: BODY_LIMITS.muscles }, (_, place) => ({ id: 100 + place, from: 3, to: 5 }));
    const { body, left } = mended({ ...drawn, muscles, nextId: 300 }, 'run');
    expect(faultOf(body)).toBeNull();
    expect(left.map(({ kind }) => kind)).toContain('loose');
    expect(mended(body, 'run').body).toBe(body);
  });
});

describe('names', () => {
  test('say where a part is', () => {
    const giraffe = read('first-drawing');
    expect([8, 4, 10, 12, 14, 16, 9, 19, 20].map((id) => partName(giraffe, id)).join(', ')).toBe(
      'front knee, back knee, front foot, neck, head, tail tip, front thigh, front hip muscle, back knee muscle',
    );
  });

  test('differ within any body', () => {
    for (const body of [...DRAWINGS, ...Object.values(STARTERS), randomBody(1, 100)]) {
      expect(new Set(idsOf(body).map((id) => partName(body, id))).size).toBe(idsOf(body).length);
    }
  });
});

describe('a stuck run', () => {
  async function summariesOf(body, generations, set = {}) {
    let run = newRun({
      seed: 1,
      settings: { ...defaults(creature.table), body: encodeBody(body), ...set },
      changes: [],
    });
    const summaries = [];
    while (run.generations < generations) {
      ({ run } = await advanceRun(creature, poolInPlace(creature), run));
      summaries.push(summariseRun(creature, run));
    }
    return summaries;
  }

  test.for([
    ['first-drawing', 6, 'head'],
    ['locked-triangle', 1, 'locked'],
    ['falling-pole', 2, 'fell'],
  ])('of %s is named', async ([name, generations, stuck]) => {
    const summaries = await summariesOf(read(name), generations);
    expect(summaries.at(-1)).toMatchObject({ stuck, diagnosis: expect.any(String), mend: expect.any(String) });
  });

  test('is not said of a starter, nor of a fall that a formula asks for', async () => {
    const runs = await Promise.all([
      ...Object.entries(STARTERS).map(([name, body]) =>
        summariesOf(body, 6, { ...creature.table.presets[name], population: 6 }),
      ),
      summariesOf(read('falling-pole'), 2, { fitness: '-height' }),
    ]);
    expect(runs.flat().filter((summary) => 'stuck' in summary)).toEqual([]);
  });
});
