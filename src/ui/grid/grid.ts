/** The gait archive as the page sees it. */

import { type RefObject, useEffect, useRef } from 'react';
import { type Axis, GRID_BINS } from '../../core/training/behaviour';
import type { Answer } from '../../core/training/questions';
import { gaitSpace } from '../../labs/creature/model/gait';
import type { Objective } from '../../labs/creature/model/settings';
import type { CreatureRow, CreatureTypes } from '../../labs/creature/model/types';
import type { Training } from '../../store/training';
import { useAnswer } from '../analysis/answer';
import { useInSight } from '../analysis/sight';
import { selectRows, useThrottledStore } from '../training/pacing';

export type Gaits = Answer<CreatureTypes, 'grid'>;

/** Follows the run while `element` is on the screen, with one question under way at most. */
export function useGaits(training: Training<CreatureTypes>, element: RefObject<HTMLElement | null>): Gaits | null {
  const { value, busy, ask } = useAnswer<CreatureTypes, Gaits>(training);
  const inSight = useInSight(element);
  const rows = useThrottledStore(training.store, selectRows<CreatureRow>, inSight || value === null);
  const asked = useRef<typeof rows | null>(null);
  useEffect(() => {
    if (busy || asked.current === rows || training.store.getState().generations === 0) return;
    asked.current = rows;
    void ask((analysis) => analysis.ask('grid', null));
  });
  return value;
}

/** The lower edge of a bin, in per cent. */
export function edgeOf({ min, max }: Axis, bin: number): number {
  return Math.round(100 * (min + ((max - min) * bin) / GRID_BINS));
}

/** Such as "time in the air 6–12%, body height over 115%". */
export function describeCell(task: Objective, cell: number): string {
  const bins = [cell % GRID_BINS, Math.floor(cell / GRID_BINS)];
  return gaitSpace(task)
    .axes.map((axis, index) => `${axis.name.toLowerCase()} ${describeBin(axis, bins[index])}`)
    .join(', ');
}

function describeBin(axis: Axis, bin: number): string {
  if (bin === 0) return `under ${edgeOf(axis, 1)}%`;
  return bin === GRID_BINS - 1 ? `over ${edgeOf(axis, bin)}%` : `${edgeOf(axis, bin)}–${edgeOf(axis, bin + 1)}%`;
}
