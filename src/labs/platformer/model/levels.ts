/** The level that a run's settings name. */
import { buildLevel, type Level } from '../../../core/platform/level';
import { generateLevel } from './generator';
import type { PlatformerSettings } from './settings';

let lastLevel: { seed: number; level: Level } | null = null;

/** The same object for as long as the seed stays, so that the kernel need not load it again. */
export function levelOf({ levelSeed }: PlatformerSettings): Level {
  if (lastLevel?.seed !== levelSeed) lastLevel = { seed: levelSeed, level: buildLevel(generateLevel(levelSeed)) };
  return lastLevel.level;
}
