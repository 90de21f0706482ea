import type { Yardstick } from '../../../core/experiment/yardstick';
import { sum } from '../../../core/statistics';
import { examsDue } from './exams';
import { GENERATED } from './levels';
import type { PlatformerSettings } from './settings';
import type { PlatformerRow } from './types';

/** A run on fresh levels succeeds when its champion finishes this share of the validation levels. */
export const PASS_SHARE = 0.8;

export const platformerYardstick: Yardstick<PlatformerSettings> = {
  unit: 'tiles',
  quantity: () => 'Fitness',
  cost(settings, generation) {
    const levels = { validation: settings.validationLevels, screening: settings.screenedLevels };
    const exams = sum(examsDue(settings, generation).map((kind) => levels[kind]));
    return settings.population * Math.max(settings.levelsPerGeneration, 1) + exams;
  },
  scale: (settings) => `${nameLevels(settings)}, bonus ${settings.speedBonus}`,
  fresh: ({ levelsPerGeneration }) => levelsPerGeneration > 0,
  goal: nameLevels,
  solves: ({ finished, validated }: PlatformerRow, { levelsPerGeneration }) =>
    levelsPerGeneration > 0 ? (validated ?? 0) >= PASS_SHARE : finished > 0,
  success: ({ levelsPerGeneration }) =>
    levelsPerGeneration > 0
      ? `its champion finishes ${100 * PASS_SHARE}% of the validation levels`
      : 'an agent reaches the goal',
};

function nameLevels({ level, levelSeed, levelsPerGeneration, validationLevels }: PlatformerSettings): string {
  if (levelsPerGeneration > 0) return `${validationLevels} validation levels`;
  return level === GENERATED ? `level ${levelSeed}` : level;
}
