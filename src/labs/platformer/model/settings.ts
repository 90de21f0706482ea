import type { SearchSettings } from '../../../core/training/rules';
import type { AttemptSettings } from './agent/attempt';
import type { Start } from './agent/founders';
import type { LevelSettings } from './levels/levels';

export type PlatformerSettings = SearchSettings &
  AttemptSettings &
  LevelSettings & {
    readonly screenedLevels: number;
    readonly pieceReach: number;
    readonly validationLevels: number;
    readonly evolveLevels: boolean;
    readonly start: Start;
  };
