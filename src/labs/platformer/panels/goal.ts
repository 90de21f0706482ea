import { extentOf, goalColumn } from '../model/levels/extent';
import type { LevelSettings } from '../model/levels/levels';

/** The tiles that an agent covers to finish under these settings. */
export function goalOf(settings: LevelSettings): number {
  return goalColumn(extentOf(settings));
}
