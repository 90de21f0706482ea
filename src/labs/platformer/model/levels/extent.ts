/** What the first screen needs to know of a run's level. It loads no generator. */
import { InputError } from '../../../../core/input-error';
import type { Layout } from '../../../../core/platform/level';
import { decodeLevel } from '../../../../core/platform/level-code';

/** The value of `level` in a run that has none of a person's own. */
export const GENERATED = 'generated';

/** In tiles. All levels of a style are of one size. */
export const EXTENTS = {
  classic: { width: 150, height: 20, goal: 148 },
  rugged: { width: 150, height: 16, goal: 148 },
};

type Extent = Pick<Layout, 'width' | 'height' | 'goal'>;

export function extentOf({ level, levelStyle }: { level: string; levelStyle: keyof typeof EXTENTS }): Extent {
  return decodeLevel(level) ?? EXTENTS[levelStyle];
}

export function goalColumn({ goal }: Extent): number {
  return typeof goal === 'number' ? goal : goal.x;
}

/** Fitness is distance to the right, so it cannot lead an agent to a goal that lies any other way. */
export function checkPlayable(layout: Layout): Layout {
  if (goalColumn(layout) <= layout.start.column) throw new InputError('The goal must lie to the right of the start.');
  return layout;
}
