import { hasFormula } from '../../../core/formula/progress';
import { USUAL_SPEEDS } from '../../../core/platform/world';
import { sum } from '../../../core/statistics';
import { type Metric, withFormula } from '../../../core/training/metric';
import { PASS_SHARE } from '../../../core/training/validation';
import { POOL_WORK } from './levels/evolving/work';
import { GENERATED } from './levels/extent';
import { CASE_NUMBERS, KEPT_CASES } from './levels/pieces';
import type { PlatformerSettings } from './settings';

export const platformerMetric: Metric<PlatformerSettings> = withFormula({
  unit: 'tiles',
  quantity: () => 'Fitness',
  cases: (settings) => ({
    fresh: settings.levelsPerGeneration,
    validation: settings.validationLevels,
    screening: settings.screenedLevels,
    ...(playsPieces(settings) && { backlog: CASE_NUMBERS * KEPT_CASES }),
    pool: settings.evolveLevels && settings.levelsPerGeneration > 1 ? sum(Object.values(POOL_WORK)) : 0,
  }),
  scale: (settings) => `${nameLevels(settings)}${nameSpeeds(settings)}, bonus ${settings.speedBonus}`,
  goal: (settings) => nameLevels(settings) + nameSpeeds(settings),
  solves: ({ finished = 0, bestFinished, validated }, { levelsPerGeneration }) =>
    levelsPerGeneration > 0 ? (validated ?? 0) >= PASS_SHARE : (bestFinished ?? finished > 0),
  success: (settings) =>
    settings.levelsPerGeneration > 0
      ? `its champion finishes ${100 * PASS_SHARE}% of the validation levels`
      : `${hasFormula(settings) ? 'its champion' : 'an agent'} reaches the goal`,
});

export function playsPieces({ pieceReach, levelsPerGeneration, screenedLevels }: PlatformerSettings): boolean {
  return pieceReach > 0 && levelsPerGeneration > 1 && screenedLevels > 0;
}

function nameSpeeds({ runSpeed, jumpSpeed }: PlatformerSettings): string {
  const usual = runSpeed === USUAL_SPEEDS.runSpeed && jumpSpeed === USUAL_SPEEDS.jumpSpeed;
  return usual ? '' : `, speeds ${runSpeed} and ${jumpSpeed}`;
}

function nameLevels({
  level,
  levelStyle,
  levelSeed,
  levelsPerGeneration,
  validationLevels,
}: PlatformerSettings): string {
  const style = levelStyle === 'classic' ? '' : `${levelStyle} `;
  if (levelsPerGeneration > 0) return `${validationLevels} ${style}validation levels`;
  return level === GENERATED ? `${style}level ${levelSeed}` : level;
}
