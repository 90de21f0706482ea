import { USUAL_SPEEDS } from '../../../../core/platform/world';
import { GENERATED } from './extent';
import type { LevelSettings } from './levels';

/** Whether a run's one level may be impossible. Generated levels are made to be finished at the usual speeds. */
export function isInDoubt({ level, levelsPerGeneration, runSpeed, jumpSpeed }: LevelSettings): boolean {
  const isSlow = runSpeed < USUAL_SPEEDS.runSpeed || jumpSpeed < USUAL_SPEEDS.jumpSpeed;
  return levelsPerGeneration === 0 && (level !== GENERATED || isSlow);
}
