/** The generation that the chart, the timeline and a lab's own panels agree to look at. */

import { useEffect, useState } from 'react';
import { settingsAt } from '../../core/recipe';
import type { LabTypes } from '../../core/training/lab-types';
import { unitOf } from '../../core/training/metric';
import type { Training } from '../../store/training';
import { formatScore } from '../readouts/score';

export interface Timeline {
  /** Null follows the latest generation, as it does again once the stage is back with training. */
  readonly chosen: number | null;
  /** The last generation that is done at this moment. A panel's rows may lag behind it. */
  latest(): number;
  /** Chooses the generation, and puts its champion on the stage. */
  replay(generation: number): void;
}

/** `unit` is that of the lab's own score, such as "tiles". `aside` follows "The champion of generation 3" where its score is not the row's best. */
export function useTimeline<L extends LabTypes>(
  training: Training<L>,
  unit: string,
  aside?: (settings: L['settings']) => string | null,
): Timeline {
  const [chosen, setChosen] = useState<number | null>(null);
  useEffect(
    () => training.store.subscribe(({ visit }, before) => before.visit && !visit && setChosen(null)),
    [training],
  );
  return {
    chosen,
    latest: () => Math.max(training.store.getState().generations - 1, 0),
    replay(wanted) {
      const { generations, rows, recipe } = training.store.getState();
      if (generations === 0) return;
      // A fork's chart can show more of the original than the fork has.
      const generation = Math.min(wanted, generations - 1);
      const row = rows.find((each) => each.generation === generation);
      setChosen(generation);
      const score = row
        ? `, which scored ${formatScore(row.best, unitOf({ unit }, settingsAt(recipe, generation)))}`
        : '';
      void training.visit(
        { generation },
        `The champion of generation ${generation}${aside?.(settingsAt(recipe, generation)) ?? score}.`,
      );
    },
  };
}
