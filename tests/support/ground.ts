/** Random bodies and brains on random ground, held against the course itself and not the solver's tables. */
import { clamp } from '../../src/core/maths';
import { genesOf } from '../../src/core/neural/vector-layout';
import { integer, pick, type Rng, stream } from '../../src/core/rng';
import { defaults } from '../../src/core/settings';
import { encodeBody } from '../../src/labs/creature/model/body/code';
import { blueprintOf } from '../../src/labs/creature/model/brain';
import { SUBSTEP_SECONDS } from '../../src/labs/creature/model/physics/constants';
import type { Rig } from '../../src/labs/creature/model/physics/rig';
import { atRest, stepFrame } from '../../src/labs/creature/model/physics/solver';
import { GRAVITY } from '../../src/labs/creature/model/physics/world';
import { creatureRules } from '../../src/labs/creature/model/rules';
import type { CreatureSettings } from '../../src/labs/creature/model/settings';
import { encodeCourse } from '../../src/labs/creature/model/terrain/code';
import {
  CELL,
  type Course,
  cellAt,
  edgeOf,
  heightAt,
  LEVEL_UNTIL,
  topOf,
} from '../../src/labs/creature/model/terrain/course';
import { courseFor } from '../../src/labs/creature/model/terrain/courses';
import { creatureOf, runTrial, worldOf } from '../../src/labs/creature/model/trial';
import { randomBody } from './bodies';

/** A body starts at least so high. Over the top of a steep slope, the solver keeps a joint up to 7 cm higher than on the level. */
const CLEAR = 0.08;

/** The worst of one trial. */
export interface Faults {
  /** Metres from a joint's centre to the ground. Below 0 it is inside. */
  clearance: number;
  /** Metres by which a bone's line lies under a corner. */
  cut: number;
  /** Joules for each kilogram that a limp body has gained since it was let go. */
  gain: number;
}

/** Spikes, slots, ramps and gaps, a few cells wide. */
export function jaggedCourse(rng: Rng): string {
  let [x, y] = [LEVEL_UNTIL, 0];
  const points = Array.from({ length: 100 }, () => {
    x += CELL * integer(rng, 0, 3);
    y += rng() < 0.3 ? 0 : rng() - 0.5;
    return { x, y, gap: rng() < 0.1 };
  });
  return encodeCourse(points);
}

/** A body is dropped onto the course twice: working under a random brain, and limp with a shove. */
export function tryRandomGround(seed: number, trialSeconds: number): Faults {
  const rng = stream(seed, 1);
  const body = randomBody(seed, integer(rng, 3, 12));
  const settings: CreatureSettings = {
    ...defaults(creatureRules.table),
    body: encodeBody(body),
    terrain: pick(rng, ['hills', 'slope', 'stairs', 'hurdles', 'gaps', 'mixed', jaggedCourse(rng), jaggedCourse(rng)]),
    terrainSeed: seed,
    roughness: 0.2 + 0.8 * rng(),
    trialSeconds,
    headRule: false,
    groundSense: true,
    bellyDrag: rng() < 0.5,
    hardLanding: rng() < 0.5,
  };
  const course = courseFor(settings) as Course;
  const genome = Float64Array.from({ length: genesOf(blueprintOf(body, settings)) }, () => 4 * rng() - 2);
  const creature = creatureOf(body, genome, settings);
  const rig = above(creature.rig, course, LEVEL_UNTIL + 10 * rng(), CLEAR + rng() ** 3);
  const faults = { clearance: Infinity, cut: 0, gain: 0 };
  runTrial({ ...creature, rig }, settings, { observer: (_frame, { joints }) => inspect(rig, course, joints, faults) });

  const motion = atRest(rig);
  const shove = 6 * (rng() - rng()) * SUBSTEP_SECONDS;
  for (let i = 2; i < motion.joints.length; i += 4) motion.joints[i] = shove;
  const first = energyOf(rig, motion.joints);
  for (let frame = 0, world = worldOf(settings); frame < 120; frame++) {
    stepFrame(rig, world, motion);
    inspect(rig, course, motion.joints, faults);
    faults.gain = Math.max(faults.gain, energyOf(rig, motion.joints) - first);
  }
  return faults;
}

/** The rig, moved along to x and so far above the highest ground under it. */
export function above(rig: Rig, course: Course, x: number, drop: number): Rig {
  const xs = rig.body.joints.map((joint) => joint.x + x);
  let top = -Infinity;
  for (let cell = cellAt(course, Math.min(...xs)) - 1; cell <= cellAt(course, Math.max(...xs)) + 1; cell++) {
    top = Math.max(top, course.levels[2 * cell] ?? top, course.levels[2 * cell + 1] ?? top);
  }
  const joints = rig.body.joints.map((joint) => ({ ...joint, x: joint.x + x, y: joint.y + top + drop }));
  return { ...rig, body: { ...rig.body, joints } };
}

function energyOf({ masses, totalMass }: Rig, p: Float64Array): number {
  const of = (i: number) => GRAVITY * p[i + 1] + (p[i + 2] ** 2 + p[i + 3] ** 2) / (2 * SUBSTEP_SECONDS ** 2);
  return masses.reduce((total, mass, joint) => total + mass * of(4 * joint), 0) / totalMass;
}

function inspect({ boneEnds }: Rig, course: Course, p: Float64Array, faults: Faults): void {
  for (let i = 0; i < p.length; i += 4)
    faults.clearance = Math.min(faults.clearance, clearanceOf(course, p[i], p[i + 1]));
  for (let end = 0; end < boneEnds.length; end += 2) {
    const [a, b] =
      p[boneEnds[end]] < p[boneEnds[end + 1]] ? [boneEnds[end], boneEnds[end + 1]] : [boneEnds[end + 1], boneEnds[end]];
    const [dx, dy] = [p[b] - p[a], p[b + 1] - p[a + 1]];
    for (let cell = cellAt(course, p[a]) + 1; cell <= cellAt(course, p[b]); cell++) {
      const top = Math.max(topOf(course, cell - 1, 1), topOf(course, cell, 0));
      faults.cut = Math.max(faults.cut, (dx * (top - p[a + 1]) - dy * (edgeOf(cell) - p[a])) / Math.hypot(dx, dy));
    }
  }
}

/** Below 0 inside the ground. */
function clearanceOf(course: Course, x: number, y: number): number {
  const over = y - heightAt(course, x);
  if (!(over > 0)) return over;
  const here = cellAt(course, x);
  let least = over;
  for (let cell = Math.max(here - 1, 1); cell <= Math.min(here + 1, course.gaps.length - 1); cell++) {
    const [left, top] = [edgeOf(cell), topOf(course, cell, 0)];
    const face = distanceTo(x - left, y - top, 0, topOf(course, cell - 1, 1) - top);
    least = Math.min(least, face, distanceTo(x - left, y - top, CELL, topOf(course, cell, 1) - top));
  }
  return least;
}

/** From a point to the segment between the origin and (dx, dy). */
function distanceTo(x: number, y: number, dx: number, dy: number): number {
  const along = clamp((x * dx + y * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(x - along * dx, y - along * dy);
}
