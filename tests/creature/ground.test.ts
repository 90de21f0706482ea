import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error';
import { stream } from '../../src/core/rng';
import { defaults } from '../../src/core/settings';
import { STARTERS } from '../../src/labs/creature/model/body/starters';
import { blueprintOf, PROBE_NODES, sensesOf } from '../../src/labs/creature/model/brain';
import { advanceTally, beginTally } from '../../src/labs/creature/model/measures';
import { BONE_RADIUS, JOINT_RADIUS, SUBSTEP_SECONDS } from '../../src/labs/creature/model/physics/constants';
import { rigOf } from '../../src/labs/creature/model/physics/rig';
import { atRest, stepFrame, weightedMean } from '../../src/labs/creature/model/physics/solver';
import { FLOOR, GRAVITY } from '../../src/labs/creature/model/physics/world';
import { creatureRules } from '../../src/labs/creature/model/rules';
import { COURSE_LIMITS, decodeCourse, encodeCourse } from '../../src/labs/creature/model/terrain/code';
import { GAP_DEPTH, heightAt, LEVEL_UNTIL, levelAt } from '../../src/labs/creature/model/terrain/course';
import { courseFor, waypointsOf } from '../../src/labs/creature/model/terrain/courses';
import { readTerrain } from '../../src/labs/creature/model/terrain/terrain';
import { decisionsOf, placed, worldOf } from '../../src/labs/creature/model/trial';
import { jaggedCourse, tryRandomGround } from '../support/ground';

const on = (terrain, more = {}) => ({ ...defaults(creatureRules.table), terrain, ...more });
const KINDS = ['hills', 'slope', 'stairs', 'hurdles', 'gaps', 'mixed'];
/** Half a metre high, from x = 3 to 3.25. */
const HURDLE = 'course~4.0_0.50_1.0_0.-50';

describe('a course', () => {
  test.each(KINDS)('of %s follows from its seed, starts level, and is level at roughness 0', (terrain) => {
    const heights = (more) => Array.from({ length: 300 }, (_, at) => heightAt(courseFor(on(terrain, more)), at / 10));
    expect(heights({ trialSeconds: 20 })).toEqual(heights({}));
    expect(heights({ terrainSeed: 2 })).not.toEqual(heights({}));
    expect(new Set(heights({ roughness: 0 }).map(Math.abs))).toEqual(new Set([0]));
    const course = courseFor(on(terrain));
    expect([-1e9, 0, LEVEL_UNTIL - 0.01].map((x) => heightAt(course, x))).toEqual([0, 0, 0]);
    expect(heightAt(course, 1e9)).toBe(waypointsOf(on(terrain)).at(-1).y);
  });

  test('is drawn with faces, slopes and gaps, and what is too steep becomes steps', () => {
    const course = courseFor(on('course~4.0_0.20_4.40_2.0g_2.200'));
    const heights = [2.99, 3, 3.5, 4.25, 4.6, 4.9, 9].map((x) => heightAt(course, x));
    expect(heights).toEqual([0, 0.2, 0.4, 0.6 - GAP_DEPTH, 1.1, 2.1, 2.6].map((y) => expect.closeTo(y, 9)));
    expect(levelAt(course, 4.25)).toBeCloseTo(0.6);
  });

  test('has one code, which a link holds as it is', () => {
    expect(readTerrain('course~02.0_0.5_0.-5_2.0_0.0_2.10_4.20_0.7g')).toBe('course~4.0_6.30_0.7');
    for (let seed = 0; seed < 20; seed++) {
      const code = jaggedCourse(stream(seed));
      expect([encodeCourse(decodeCourse(code)), encodeURIComponent(code)]).toEqual([code, code]);
    }
  });

  test.each([
    ['lava', /one of flat, hills/],
    ['course~4.0_x', /damaged at "x"/],
    ['course~-4.0', /damaged/],
    ['course~793.0', /200 m long/],
    ['course~1.-2001', /within 20 m/],
    [`course~${'0.1_'.repeat(COURSE_LIMITS.points)}1.0`, /500 points/],
  ])('is refused: %#', (text, words) => {
    expect(() => readTerrain(text)).toThrow(words);
    expect(() => readTerrain(text)).toThrow(InputError);
  });
});

/** A level bone with its middle at (x, y). Its ends are feet, heads or neither. */
function bar(x, y, ends = ['', ''], length = 1) {
  const joints = ends.map((mark, id) => ({
    id,
    x: x + (id - 0.5) * length,
    y,
    foot: mark === 'foot',
    head: mark === 'head',
  }));
  return rigOf({ name: '', joints, bones: [{ id: 2, from: 0, to: 1 }], muscles: [], nextId: 3 });
}

/** Where its middle is after each frame. */
function path(rig, settings, frames, speed = 0) {
  const motion = atRest(rig);
  motion.joints[2] = motion.joints[6] = speed * SUBSTEP_SECONDS;
  return Array.from({ length: frames }, () => {
    stepFrame(rig, worldOf(settings), motion);
    const [x, y] = [0, 1].map((field) => weightedMean(rig, motion.joints, field));
    return { x, y, touching: [...motion.touching] };
  });
}

function resultOf(rig, settings) {
  for (const trial = decisionsOf(rig, settings); ; ) {
    const { done, value } = trial.next();
    if (done) return value;
  }
}

describe('on the ground', () => {
  test('random bodies and brains stay out of it, and limp ones gain no energy', () => {
    const faults = Array.from({ length: 40 }, (_, seed) => tryRandomGround(seed, 2));
    const least = Math.min(...faults.map(({ clearance }) => clearance));
    expect(least).toBeGreaterThan(0.99 * JOINT_RADIUS);
    expect(least).toBeLessThan(1.01 * JOINT_RADIUS);
    expect(faults.filter(({ cut, gain }) => cut > 0 || gain > 0)).toEqual([]);
  });

  test('a bone that is dropped across a hurdle rests on it, and is not thrown', () => {
    const fall = path(bar(3.125, 2.5), on(HURDLE), 480);
    const landed = fall.slice(fall.findIndex(({ touching }) => touching.includes(1)));
    expect(Math.max(...landed.map(({ y }) => y))).toBeLessThan(0.65);
    expect(fall.at(-1).y).toBeCloseTo(0.5 + BONE_RADIUS, 2);
    expect(fall.at(-1).x).toBeCloseTo(3.125, 1);
  });

  test.each([5, 39])('a body that meets a face at %i m/s stops there', (speed) => {
    const thrown = path(bar(2.3, 0.3, ['foot', 'foot']), on(HURDLE), 60, speed);
    expect(Math.max(...thrown.map(({ x }) => x))).toBeLessThan(3);
    expect(Math.max(...thrown.map(({ y }) => y))).toBeLessThan(0.35);
  });

  test('on a slope of 0.8 feet hold, and the rest slides as theory says', () => {
    const settings = on('course~100.-2000', { bellyDrag: false, hardLanding: false });
    const secant = Math.hypot(1, 0.8);
    const slid = (mark) => {
      const { body } = bar(5, 0, [mark, mark]);
      const joints = body.joints.map((joint) => ({ ...joint, y: -0.8 * (joint.x - 2) + JOINT_RADIUS * secant }));
      return (path(rigOf({ ...body, joints }), settings, 120).at(-1).x - 5) * secant;
    };
    expect(slid('foot')).toBeCloseTo(0, 6);
    expect(slid('') / ((2 * GRAVITY * (0.8 - FLOOR.otherFriction)) / secant)).toBeCloseTo(1, 2);
  });

  test('a bone on an edge is held to the rules of its nearer joint', () => {
    const slide = (mark, rules) =>
      path(bar(3.125, 0.5 + BONE_RADIUS, [mark, mark], 4), on(HURDLE, rules), 12, 1).at(-1).x - 3.125;
    const free = { bellyDrag: false, hardLanding: false };
    expect(slide('foot', {})).toBe(slide('foot', free));
    expect(slide('foot', free) / slide('', free)).toBeCloseTo(FLOOR.otherFriction, 1);
    expect(slide('', {})).toBeLessThan(slide('', free) / 2);
    const landing = (rules) => path(bar(2.5, 0.55, ['', ''], 4), on(HURDLE, rules), 12, 3).at(-1).x;
    expect(landing({ ...free, hardLanding: true })).toBeLessThan(landing(free));

    const firstFrames = (ends) => resultOf(bar(2.5, 0.6, ends, 4), on(HURDLE)).frames;
    expect(firstFrames(['', 'head'])).toBeLessThan(10);
    expect(firstFrames(['head', ''])).toBeGreaterThan(15);
  });

  test('a fall into a gap ends the trial, and a bone across one does not', () => {
    const settings = on('course~4.0_4.0g_4.0', { fitness: 'fell', headRule: false, trialSeconds: 2 });
    expect(resultOf(bar(3.5, 0.1, ['', ''], 0.5), settings)).toMatchObject({ ending: 'gap', score: 1 });
    expect(resultOf(bar(3.5, 0.1, ['', ''], 2), settings)).toMatchObject({ ending: 'timeout', score: 0, frames: 120 });
  });

  test('heights, hops and senses are measured from the ground below', () => {
    const settings = on('course~0.100_8.0_0.23_1.0_2.0g_4.0', { groundSense: true });
    const rig = rigOf(placed(STARTERS.quadruped, settings));
    const { inputs } = blueprintOf(rig.body, settings);
    const motion = atRest(rig);
    const sensed = () => {
      const into = new Float64Array(inputs.length);
      sensesOf(rig, settings, false, 0, courseFor(settings))(motion, 0, into);
      return [true, false].map((probe) => into.filter((_, place) => PROBE_NODES.includes(inputs[place]) === probe));
    };
    const [, atStart] = sensed();
    motion.joints.set(motion.joints.map((value, index) => value + [3, 1, 0, 0][index % 4]));
    const [probes, onStep] = sensed();
    expect([...onStep]).toEqual([...atStart].map((value) => expect.closeTo(value, 9)));
    expect([...probes]).toEqual([0, 0, 0, 0.5, -1, -1, 0.5, 0.5].map((value) => expect.closeTo(value, 1)));

    const tally = beginTally(rig, 0, 0.5, settings);
    advanceTally(tally, motion, 3, 1.5, 0, 0);
    expect([tally.hops, tally.topY]).toEqual([0, 0.5]);
    advanceTally(tally, motion, 3, 1.75, 0, 0);
    expect([tally.hops, tally.topY]).toEqual([0.25, 0.75]);
  });

  test('a body too wide for the level start stands further back, and stays at rest', () => {
    const settings = on('course~0.100');
    const rig = rigOf(placed(bar(0, 0, ['', ''], 9).body, settings));
    const motion = atRest(rig);
    const before = [...motion.joints];
    stepFrame(rig, worldOf(settings), motion);
    expect([...motion.joints]).toEqual(before.map((value) => expect.closeTo(value, 9)));
  });
});
