/** Whole trials in WebAssembly, many at once, with the bits of `runTrial`. It scores the population. */
import { hasFormula } from '../../../core/formula/progress';
import { instantiate } from '../../../kernels/wasm';
import type { Rig } from '../model/physics/rig';
import { surfaceOf } from '../model/physics/surface';
import type { CreatureSettings } from '../model/settings';
import { CELL, type Course, GAP_DEPTH, LEVEL_UNTIL } from '../model/terrain/course';
import { courseFor } from '../model/terrain/courses';
import { FULL_RISE, PROBES } from '../model/terrain/probes';
import { brainRateOf, type Creature, hasHeadRule, type TrialResult, trialFrames, worldOf } from '../model/trial';
import compiled from './assembly/trials.ts?assemblyscript';
import { type Cells, resultIn, type Start, startOf } from './column';
import { Heap } from './heap';
import * as at from './layout';
import { type Parts, partsOf } from './parts';
import { runInLanes } from './schedule';

interface Exports {
  readonly memory: WebAssembly.Memory;
  setBody(joints: number, bones: number, muscles: number, hinges: number, end: number, mass: number): void;
  setForces(strength: number, gravity: number): void;
  setFloor(footFriction: number, otherFriction: number, bellyDrag: number, landingLoss: number): void;
  setWater(along: number, across: number): void;
  setCourses(onCourse: boolean, cell: number, levelUntil: number, gapDepth: number): void;
  setNear(address: number): void;
  setBrain(hertz: number, tiltSense: boolean, speedSense: boolean, values: number): void;
  setProbes(address: number, count: number, fullRise: number): void;
  setRules(frames: number, headRule: boolean, hardLanding: boolean, countsEnergy: boolean): void;
  stepFrame(lanes: number): number;
}

const wasm = instantiate<Exports>(compiled);

/**
 * For each of `trials`, the result of each creature. The creatures must have one body, though each may have reshaped it, and
 * the settings may differ only in their course.
 */
export function runTrials(creatures: readonly Creature[], trials: readonly CreatureSettings[]): TrialResult[][] {
  if (creatures.length === 0 || trials.length === 0) return trials.map(() => []);
  const [settings] = trials;
  const parts = partsOf(creatures.map(({ rig }) => rig));
  const heap = new Heap(wasm.memory, parts.end);
  setUp(creatures, parts, settings, heap);

  const starts = new Map<Rig, Start>();
  for (const { rig } of creatures) if (!starts.has(rig)) starts.set(rig, startOf(rig, parts, settings));
  const brains = creatures.map((creature) => storeBrain(creature, heap));
  const courses = trials.map(courseFor);
  const grounds = courses.map((course) => (course ? storeCourse(course, heap) : []));
  const corners = courses.reduce(
    (most, course) => Math.max(most, course ? surfaceOf(course).corners.length >> 1 : 0),
    0,
  );
  wasm.setCourses(courses[0] !== null, CELL, LEVEL_UNTIL, GAP_DEPTH);
  wasm.setNear(heap.reserve(at.NEAR * at.LANES * creatures[0].rig.body.bones.length * corners));

  const count = creatures.length;
  const startAt = (index: number): Start => starts.get(creatures[index % count].rig) as Start;
  const results = runInLanes(wasm, {
    count: count * trials.length,
    columnOf(index) {
      const column = startAt(index).column.slice();
      for (const cells of [brains[index % count], grounds[Math.floor(index / count)]])
        for (const [row, value] of cells) column[row / at.ROW] = value;
      return column;
    },
    read: (index, get) => resultIn(get, startAt(index), settings),
  });
  return trials.map((_, trial) => results.slice(trial * count, (trial + 1) * count));
}

function storeBrain({ network, clock }: Creature, heap: Heap): Cells {
  return [
    [at.STARTS, heap.store(network.starts)],
    [at.SOURCES, heap.store(network.sources)],
    [at.WEIGHTS, heap.store(network.weights)],
    [at.NEURONS, network.starts.length - 1],
    [at.CLOCK_SPEED, clock],
  ];
}

function storeCourse(course: Course, heap: Heap): Cells {
  const { cells, pieces, corners, firstCorners } = surfaceOf(course);
  return [
    [at.CELLS, cells],
    [at.LEVELS, heap.store(course.levels)],
    [at.GAPS, heap.store(course.gaps)],
    [at.PIECES, heap.store(pieces)],
    [at.CORNERS, heap.store(corners)],
    [at.FIRST_CORNERS, heap.store(firstCorners)],
  ];
}

function setUp(creatures: readonly Creature[], parts: Parts, settings: CreatureSettings, heap: Heap): void {
  const { body, totalMass } = creatures[0].rig;
  const joints = heap.store(parts.records);
  const bones = joints + at.RECORD * body.joints.length;
  const muscles = bones + at.RECORD * body.bones.length;
  const hinges = muscles + at.RECORD * body.muscles.length;
  wasm.setBody(joints, bones, muscles, hinges, joints + parts.records.length, totalMass);

  const { strength, gravity, floor, water } = worldOf(settings);
  wasm.setForces(strength, gravity);
  if (floor) wasm.setFloor(floor.footFriction, floor.otherFriction, floor.bellyDrag, floor.landingLoss);
  if (water) wasm.setWater(water.along, water.across);

  const nodes = creatures.reduce((most, { network }) => Math.max(most, network.nodes.length), 0);
  wasm.setBrain(brainRateOf(settings), settings.tiltSense, settings.speedSense, heap.reserve(8 * nodes));
  wasm.setProbes(heap.store(Float64Array.from(PROBES)), settings.groundSense ? PROBES.length : 0, FULL_RISE);
  wasm.setRules(trialFrames(settings), hasHeadRule(settings), settings.hardLanding, hasFormula(settings));
}
