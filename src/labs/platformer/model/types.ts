/** The data of a platformer run. */

import type { Ending } from '../../../core/platform/engine';
import type { Level } from '../../../core/platform/level';
import type { Scene } from '../../../core/training/lab-types';
import type { Row } from '../../../core/training/row';
import type { SeededTrial } from '../../../core/training/task';
import type { Archetype } from './agent/founders';
import type { PlatformerSettings } from './settings';

export interface PlatformerRow extends Row {
  /** How many agents reached the goal, on all of their levels. */
  readonly finished: number;
  readonly validated: number | null;
  /** See `diversityOf`. */
  readonly diversity: number;
  /** Where and how the attempts ended. See `readEndings`. */
  readonly graves: readonly number[];
}

/** The way that another agent went. */
export interface Ghost {
  /** The x and y of its top left corner, for frame 0 and each frame to its last. */
  readonly path: Float32Array;
  readonly ending: Ending;
  /** Only in generation 0. */
  readonly archetype: Archetype | null;
}

export interface PlatformerScene extends Scene {
  /** The champion's, if it is a founder. */
  readonly archetype: Archetype | null;
  readonly ending: Ending;
  /** The champion's, as a ghost has it. */
  readonly path: Float32Array;
  /** With fresh levels this is the generation's first, and the champion's score is that on it alone. */
  readonly level: Level;
  readonly settings: PlatformerSettings;
  /** The rest of the generation, or an even sample of a large one. */
  readonly ghosts: readonly Ghost[];
}

/** An attempt at a generated level, which `levelSeed` gives from `seed`. */
export interface LevelTrial extends SeededTrial {
  readonly ending: Ending;
}

export interface PlatformerTypes {
  settings: PlatformerSettings;
  row: PlatformerRow;
  scene: PlatformerScene;
}
