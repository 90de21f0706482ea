/** A trial as a column of the kernel's rows: how it begins, and what is read from it at its end. */
import { bodyLength } from '../model/body/body';
import { longestBone } from '../model/brain';
import { beginTally, type Tally } from '../model/measures';
import { type Rig, STRIDE } from '../model/physics/rig';
import { atRest, weightedMean } from '../model/physics/solver';
import type { CreatureSettings } from '../model/settings';
import { resultOf, spreadOf, type TrialResult } from '../model/trial';
import * as at from './layout';
import { jointAt, type Parts } from './parts';

/** Some numbers of a column, each with the address of its row. */
export type Cells = readonly (readonly [row: number, value: number])[];

/** A body at rest, with no brain or course yet. */
export interface Start {
  /** A number for each row. */
  readonly column: Float64Array;
  readonly tally: Tally;
}

export function startOf(rig: Rig, parts: Parts, settings: CreatureSettings): Start {
  const column = new Float64Array(parts.end / at.ROW);
  const set = (row: number, value: number): void => {
    column[row / at.ROW] = value;
  };
  const { joints } = atRest(rig);
  const x = weightedMean(rig, joints, 0);
  const y = weightedMean(rig, joints, 1);
  for (const row of [at.START_Y, at.CENTRE_Y, at.HEIGHT, at.TOP_Y]) set(row, y);
  set(at.CENTRE_X, x);
  set(at.START_SPREAD, spreadOf(joints, x, y));
  set(at.BODY_LENGTH, bodyLength(rig.body));
  if (settings.tiltSense) {
    const tilt = longestBone(rig.body);
    set(at.TILT_FROM, jointAt(STRIDE * tilt.a));
    set(at.TILT_TO, jointAt(STRIDE * tilt.b));
    set(at.TILT_X, tilt.x);
    set(at.TILT_Y, tilt.y);
  }

  for (let index = 0; index < joints.length; index += STRIDE) {
    set(jointAt(index) + at.X, joints[index]);
    for (const row of [at.Y, at.DRAWN_Y]) set(jointAt(index) + row, joints[index + 1]);
  }
  column.set(rig.boneLengths, parts.bones / at.ROW);
  for (const [muscle, length] of rig.restLengths.entries())
    set(parts.muscles + at.MUSCLE_ROWS * muscle + at.REST, length);
  // A hinge that only other shapes have never reaches its limit.
  for (const [hinge, name] of parts.hingeNames.entries())
    set(parts.hinges + at.ROW * hinge, rig.hingeLimits[rig.hingeNames.indexOf(name)] ?? -Infinity);
  return { column, tally: beginTally(rig, x, y, settings) };
}

export function resultIn(get: (row: number) => number, { tally }: Start, settings: CreatureSettings): TrialResult {
  return resultOf(
    {
      ...tally,
      frames: get(at.FRAMES),
      x: get(at.CENTRE_X),
      y: get(at.CENTRE_Y),
      topY: get(at.TOP_Y),
      hops: get(at.HOPS),
      air: get(at.AIR),
      scraping: get(at.SCRAPING),
      energy: get(at.ENERGY),
      fell: get(at.FELL) === 1,
      inGap: get(at.IN_GAP) === 1,
    },
    { carriage: get(at.CARRIAGE), effort: get(at.EFFORT), spread: get(at.SPREAD) },
    settings,
  );
}
