import type { Yardstick } from '../../../core/experiment/yardstick';
import { sum } from '../../../core/statistics';
import { examsDue } from './exams';
import { GENERATED } from './levels';
import type { PlatformerSettings } from './settings';

/** A run on fresh levels succeeds when its champion finishes this share of the validation levels. */
export const PASS_SHARE = 0.8;

export const platformerYardstick: Yardstick<PlatformerSettings> = {
  unit: 'tiles',
  cost(settings, generation) {
    const levels = { validation: settings.validationLevels, screening: settings.screenedLevels };
    const exams = sum(examsDue(settings, generation).map((kind) => levels[kind]));
    return settings.population * Math.max(settings.levelsPerGeneration, 1) + exams;
  },
  scale({ level, levelSeed, levelsPerGeneration, validationLevels, speedBonus }) {
    const fixed = level === GENERATED ? `level ${levelSeed}` : level;
    return `${levelsPerGeneration > 0 ? `${validationLevels} validation levels` : fixed}, bonus ${speedBonus}`;
  },
  success: ({ levelsPerGeneration }) =>
    levelsPerGeneration > 0
      ? `its champion finishes ${100 * PASS_SHARE}% of the validation levels`
      : 'an agent reaches the goal',
};
