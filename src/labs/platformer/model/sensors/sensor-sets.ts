/** The ways in which an agent can read its surroundings. None tells it the time, or where in the level it is. */
import type { GameState } from '../../../../core/platform/engine';
import { SENSOR_NAMES, sense } from './classic';
import { FOOTING_NAMES, feel } from './footing';
import { see, VISION_NAMES } from './vision';

export interface SensorSet {
  readonly names: readonly string[];
  /** One reading for each name, from -1 to 1. `stalled` counts the frames since the player last got further. */
  read(state: GameState, stalled: number): number[];
  /** By index: distances that matter only over a small part of their range, and how much larger their weights need to be. */
  readonly gains: Readonly<Record<number, number>>;
  /** The indexes of those that fall to 0 as a danger comes near. */
  readonly distances: readonly number[];
}

export const SENSOR_SETS = {
  classic: { names: SENSOR_NAMES, read: sense, gains: { 4: 4, 5: 6, 6: 2 }, distances: [4, 5] },
  vision: { names: VISION_NAMES, read: see, gains: {}, distances: [] },
  footing: { names: FOOTING_NAMES, read: feel, gains: {}, distances: [] },
} satisfies Record<string, SensorSet>;

export type SensorSetName = keyof typeof SENSOR_SETS;
