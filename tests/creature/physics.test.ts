import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stream } from '../../src/core/rng';
import { bendOf, bodyLength, stood } from '../../src/labs/creature/model/body/body';
import { STARTERS } from '../../src/labs/creature/model/body/starters';
import { JOINT_RADIUS, SUBSTEP_SECONDS } from '../../src/labs/creature/model/physics/constants';
import { rigOf } from '../../src/labs/creature/model/physics/rig';
import { atRest, stepFrame, weightedMean } from '../../src/labs/creature/model/physics/solver';
import { FLOOR, GRAVITY, WATER } from '../../src/labs/creature/model/physics/world';
import { anyBody, randomBody } from '../support/bodies';

const SPACE = { gravity: 0, floor: null, water: null, strength: 600 };
const LAND = { ...SPACE, gravity: GRAVITY, floor: FLOOR };
const PLAIN_FLOOR = { ...FLOOR, bellyDrag: 0, landingLoss: 0 };

/** Yields after each frame. Unless the body is passive, its muscles get random orders 20 times a second. */
function* simulate(body, world, frames, { passive = false, lift = 0, speed = 0 } = {}) {
  const rig = rigOf(stood(body));
  const motion = atRest(rig);
  const p = motion.joints;
  const rng = stream(body.nextId);
  for (let i = 0; i < p.length; i += 4) {
    p[i + 1] += lift;
    p[i + 2] = speed * SUBSTEP_SECONDS;
  }
  const over = (term) =>
    rig.masses.reduce((total, mass, joint) => total + mass * term(...p.subarray(4 * joint, 4 * joint + 4)), 0);
  for (let frame = 0; frame <= frames; frame++) {
    yield {
      rig,
      motion,
      p,
      over,
      x: weightedMean(rig, p, 0),
      y: weightedMean(rig, p, 1),
      vx: weightedMean(rig, p, 2) / SUBSTEP_SECONDS,
    };
    if (!passive && frame % 3 === 0) motion.commands.set(motion.commands.map(() => (rng() < 0.5 ? -1 : 1)));
    stepFrame(rig, world, motion);
  }
}

const series = (steps, read) => Array.from(steps, read);
const spread = (values) => Math.max(...values) - Math.min(...values);
const forBodies = (check) => fc.assert(fc.property(anyBody(12), check), { seed: 1, numRuns: 40 });

test('in empty space the centre of mass and the angular momentum stay put, while the joints move', () =>
  forBodies((body) => {
    const states = series(simulate(body, SPACE, 200), ({ x, y, over }) => ({
      x,
      y,
      spin: over((x, y, ux, uy) => x * uy - y * ux) / SUBSTEP_SECONDS,
      stir: over((_x, _y, ux, uy) => Math.hypot(ux, uy)),
    }));
    for (const key of ['x', 'y', 'spin']) expect(spread(states.map((state) => state[key]))).toBeLessThan(1e-7);
    expect(states.at(-1).stir).toBeGreaterThan(0);
  }));

test('nothing travels on a frictionless floor, whatever the rules', () =>
  forBodies((body) => {
    const ice = { ...LAND, floor: { ...FLOOR, footFriction: 0, otherFriction: 0 } };
    expect(spread(series(simulate(body, ice, 200), ({ x }) => x))).toBeLessThan(1e-8);
  }));

test('in the air a body keeps its speed sideways, and falls as theory says', () =>
  forBodies((body) => {
    const states = series(simulate(body, LAND, 60, { lift: 30, speed: 2 }), ({ y, vx }) => ({ y, vx }));
    expect(spread([2, ...states.map(({ vx }) => vx)])).toBeLessThan(1e-9);
    expect(Math.abs((states[0].y - states[60].y) / (GRAVITY / 2) - 1)).toBeLessThan(0.01);
  }));

test('a passive body never has more energy than it began with', () =>
  forBodies((body) => {
    const energy = ({ over }) =>
      over((_x, y, ux, uy) => GRAVITY * y + (ux * ux + uy * uy) / (2 * SUBSTEP_SECONDS ** 2));
    const [first, ...later] = series(simulate(body, LAND, 240, { passive: true, lift: 0.5 }), energy);
    expect(Math.max(...later)).toBeLessThanOrEqual(first);
  }));

test.each([
  [true, FLOOR.footFriction],
  [false, FLOOR.otherFriction],
])('a bar slides v²/2μg (feet: %s)', (foot, friction) => {
  const joints = [0, 1].map((id) => ({ id, x: id, y: 0, foot, head: false }));
  const bar = { name: '', joints, bones: [{ id: 2, from: 0, to: 1 }], muscles: [], nextId: 3 };
  const slide = (floor, lift = 0) =>
    series(simulate(bar, { ...LAND, floor }, 90, { speed: 4, lift }), ({ x }) => x).at(-1);
  expect(Math.abs(slide(PLAIN_FLOOR) / (16 / (2 * friction * GRAVITY)) - 1)).toBeLessThan(0.01);
  // The two rules on contact leave feet alone, and stop anything else.
  const dragged = slide({ ...FLOOR, landingLoss: 0 }) / slide(PLAIN_FLOOR);
  const landed = slide({ ...FLOOR, bellyDrag: 0 }, 0.02) / slide(PLAIN_FLOOR, 0.02);
  for (const share of [dragged, landed]) foot ? expect(share).toBe(1) : expect(share).toBeLessThan(0.5);
});

test('nothing swims when drag is equal in all directions', () =>
  forBodies((body) => {
    const world = { ...SPACE, water: { along: 5, across: 5 } };
    // The momentum is then minus the drag-weighted displacement, so their sum stays put and the body cannot get away.
    const invariant = ({ rig, p, vx }) =>
      rig.boneEnds.reduce(
        (total, end, index) => total + 2.5 * rig.boneLengths[index >> 1] * p[end],
        rig.totalMass * vx,
      );
    const drag = 5 * rigOf(body).boneLengths.reduce((a, b) => a + b);
    expect(spread(series(simulate(body, world, 600), invariant)) / drag).toBeLessThan(0.05 * bodyLength(body));
  }));

test('a travelling wave swims in water, and goes nowhere under equal drag', () => {
  const distance = (water) =>
    series(simulate(STARTERS.swimmer, { ...SPACE, water }, 600, { passive: true }), ({ motion, x }, frame) => {
      motion.commands.set([0, 1, 2, 3].map((muscle) => (-1) ** muscle * Math.sin(frame / 6 - 1.5 * muscle)));
      return x;
    }).at(-1);
  expect(Math.abs(distance(WATER))).toBeGreaterThan(2);
  expect(Math.abs(distance({ along: WATER.across, across: WATER.across }))).toBeLessThan(0.1);
});

test.each(Object.values(STARTERS))(
  'the knees of the $name never turn inside out, and its bones keep their length',
  (body) => {
    let bend = 1;
    let strain = 0;
    for (const { rig, p } of simulate(body, { ...LAND, strength: 1600 }, 600)) {
      const at = (index) => ({ x: p[index], y: p[index + 1] });
      for (let i = 0; i < rig.hingeEnds.length; i += 3)
        bend = Math.min(bend, bendOf(...[...rig.hingeEnds.subarray(i, i + 3)].map(at)));
      rig.boneLengths.forEach((length, bone) => {
        const [a, b] = [at(rig.boneEnds[2 * bone]), at(rig.boneEnds[2 * bone + 1])];
        strain = Math.max(strain, Math.abs(Math.hypot(a.x - b.x, a.y - b.y) / length - 1));
      });
    }
    expect(bend).toBeGreaterThan(0);
    expect(bend).toBeLessThan(0.2);
    expect(strain).toBeLessThan(0.05);
  },
);

test.each([
  [3, { reach: 0.01, muscles: 66 }],
  [8, { reach: 0.01, braces: 3, muscles: 3 }],
  [8, { reach: 15, muscles: 25 }],
  [20, { reach: 0.1, braces: 8, muscles: 10 }],
  [100, { reach: 0.02, braces: 0, muscles: 2 }],
  [100, { reach: 0.5, braces: 1, muscles: 2 }],
])('a wild body of %i joints stays in one piece, above the floor and out of the sky (%o)', (size, shape) => {
  for (let seed = 0; seed < 4; seed++) {
    const body = randomBody(seed, size, shape);
    const longest = 1 + 1.5 * rigOf(body).boneLengths.reduce((a, b) => a + b);
    for (const world of [LAND, { ...SPACE, water: WATER }]) {
      let [lowest, highest, widest] = [Infinity, 0, 0];
      for (const { p, x, y } of simulate(body, { ...world, strength: 1600 }, 150)) {
        highest = Math.max(highest, y);
        for (let i = 0; i < p.length; i += 4) {
          lowest = Math.min(lowest, p[i + 1]);
          widest = Math.max(widest, Math.hypot(p[i] - x, p[i + 1] - y));
        }
      }
      expect(widest).toBeLessThan(longest);
      if (!world.floor) continue;
      expect(lowest).toBeGreaterThan(JOINT_RADIUS - 1e-9);
      expect(highest).toBeLessThan(5 + 2 * bodyLength(body));
    }
  }
});
