import type { Layout } from '../../../../core/platform/level';
import { generateLevel } from './generator';
import { ruggedLevel } from './rugged/rugged';

export type LevelStyle = 'classic' | 'rugged';

/** Each makes a level from a seed. */
export const GENERATORS: Readonly<Record<LevelStyle, (levelSeed: number) => Layout>> = {
  classic: generateLevel,
  rugged: ruggedLevel,
};
