import type { PlatformerSettings } from './settings';
import type { ExamJob } from './types';

/** Validation comes every so many generations that it costs about this many episodes a generation. */
const VALIDATION_EPISODES = 50;

/** They try the last generation's champion, beside this generation's scoring. */
export function examsDue(settings: PlatformerSettings, generation: number): ExamJob['kind'][] {
  if (generation === 0 || settings.levelsPerGeneration === 0) return [];
  const validates = (generation - 1) % Math.ceil(settings.validationLevels / VALIDATION_EPISODES) === 0;
  const screens = settings.screenedLevels > 0 && settings.levelsPerGeneration > 1;
  return [...(validates ? ['validation' as const] : []), ...(screens ? ['screening' as const] : [])];
}
