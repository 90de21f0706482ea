/** Where a trial falls in the gait archive. */
import { type Axis, cellOf } from '../../../core/optimizers/map-elites/archive';
import type { TaskName } from './settings';

export const GAIT_BINS = 8;
export const GAIT_CELLS = GAIT_BINS * GAIT_BINS;

/** Its values are shares, shown as percentages. */
export interface GaitAxis extends Axis {
  readonly name: string;
}

/** Means over the frames of a trial. */
export interface Gait {
  /** The share of frames in which nothing touched the floor. */
  readonly air: number;
  /** The height of the centre of mass, against that as drawn. */
  readonly carriage: number;
  /** The muscles' force, against their strength. */
  readonly effort: number;
  /** The joints' distance from the centre of mass, against that as drawn. */
  readonly spread: number;
}

const axis = (name: string, min: number, max: number): GaitAxis => ({ name, min, max, bins: GAIT_BINS });
/** The ranges span what the starters do on their feet. A body that lies down falls in the bottom row. */
const ON_LAND = [axis('Time in the air', 0, 0.48), axis('Body height', 0.8, 1.2)] as const;
/** A swimmer is never on the floor, and has no height. */
const IN_WATER = [axis('Muscle effort', 0, 0.64), axis('Stretched out', 0.87, 1.03)] as const;

export function gaitAxes(task: TaskName): readonly [GaitAxis, GaitAxis] {
  return task === 'swim' ? IN_WATER : ON_LAND;
}

export function gaitCell(task: TaskName, { air, carriage, effort, spread }: Gait): number {
  return task === 'swim' ? cellOf(IN_WATER, effort, spread) : cellOf(ON_LAND, air, carriage);
}
