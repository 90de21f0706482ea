import type { SearchSettings } from '../../../core/training/rules';
import type { AttemptSettings } from './attempt';
import type { Start } from './founders';
import type { LevelSettings } from './levels';

export type PlatformerSettings = SearchSettings &
  AttemptSettings &
  LevelSettings & {
    readonly screenedLevels: number;
    readonly validationLevels: number;
    readonly start: Start;
  };
