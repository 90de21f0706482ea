/** Where a trial falls in the gait archive. */
import type { Axis, BehaviourSpace } from '../../../core/training/behaviour';
import type { Objective } from './settings';

/** Means over the frames of a trial. */
export interface Gait {
  /** The share of frames in which nothing touched the floor. */
  readonly air: number;
  /** The height of the centre of mass over the ground, against that as drawn. */
  readonly carriage: number;
  /** The muscles' force, against their strength. */
  readonly effort: number;
  /** The joints' distance from the centre of mass, against that as drawn. */
  readonly spread: number;
}

const axis = (name: string, min: number, max: number): Axis => ({ name, min, max, percent: true });
/** Each is a share. The ranges span what the starters do on their feet. A body that lies down falls in the bottom row. */
const ON_LAND = [axis('Time in the air', 0, 0.48), axis('Body height', 0.8, 1.2)] as const;
/** A swimmer is never on the floor, and has no height. */
const IN_WATER = [axis('Muscle effort', 0, 0.64), axis('Stretched out', 0.87, 1.03)] as const;

export function gaitSpace(task: Objective): BehaviourSpace {
  return { axes: task === 'swim' ? IN_WATER : ON_LAND, grid: [0, 1], novelty: [0, 1] };
}

/** A number for each axis. */
export function behaviourOf(task: Objective, { air, carriage, effort, spread }: Gait): number[] {
  return task === 'swim' ? [effort, spread] : [air, carriage];
}
