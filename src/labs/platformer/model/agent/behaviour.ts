/** How an agent went about its level, or the first of its levels. */

import type { BehaviourSpace } from '../../../../core/training/behaviour';
import { extentOf } from '../levels/extent';
import type { LevelSettings } from '../levels/levels';

/** What the axis of rows calls a level's top row. An attempt that ends further above it than this counts as in row 0. */
export const TOP_ROW = 6;

/** The indexes of the axes, in the order in which the kernel writes them. */
export const BEHAVIOUR = { column: 0, row: 1, air: 2, pace: 3 } as const;

/** An index into the engine's `ENDINGS`, for its first level, how many of its levels it finished, and its mean progress. */
export const RECORDED = ['ending', 'finishes', 'progress'] as const;

/** Novelty is in where an attempt ends, and the grid is of ways to play. Rows count from some way above the level. */
export function behaviourOf(settings: LevelSettings): BehaviourSpace {
  const { width, height } = extentOf(settings);
  return {
    axes: [
      { name: 'Column', min: 0, max: width },
      { name: 'Row', min: TOP_ROW, max: TOP_ROW + height },
      { name: 'Time in the air', min: 0, max: 1, percent: true },
      { name: 'Pace', min: 0, max: 1, percent: true },
    ],
    grid: [BEHAVIOUR.air, BEHAVIOUR.pace],
    novelty: [BEHAVIOUR.column, BEHAVIOUR.row],
  };
}
