import { TILE } from '../../../core/platform/constants';
import { type LevelSettings, levelOf } from '../model/levels/levels';

/** The tiles that an agent covers to finish under these settings. All generated levels are equally long. */
export function goalOf(settings: LevelSettings): number {
  return levelOf({ seed: 0, generation: 0, settings: { ...settings, levelsPerGeneration: 0 } }).world.goal.x / TILE;
}
