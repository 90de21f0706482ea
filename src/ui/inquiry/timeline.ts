/** The generation that the chart, the timeline and a lab's own panels agree to look at. */
import { useState } from 'react';
import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/evolution';
import type { Training } from '../../store/training';

export interface Timeline {
  /** Null follows the latest generation. */
  readonly chosen: number | null;
  /** Chooses the generation, and puts its champion on the stage. */
  replay(generation: number): void;
}

/** `unit` is the score's, such as "tiles". */
export function useTimeline<L extends LabTypes>(training: Training<L>, unit: string): Timeline {
  const serial = useStore(training.store, (state) => state.serial);
  const [choice, setChoice] = useState<{ serial: number; generation: number } | null>(null);
  return {
    chosen: choice?.serial === serial ? choice.generation : null,
    replay(wanted) {
      const { generations, rows } = training.store.getState();
      if (generations === 0) return;
      // A fork's chart can show more of the original than the fork has.
      const generation = Math.min(wanted, generations - 1);
      const row = rows.find((each) => each.generation === generation);
      setChoice({ serial, generation });
      const score = row ? `, which scored ${formatScore(row.best, unit)}` : '';
      void training.visit({ generation }, `The champion of generation ${generation}${score}.`);
    },
  };
}

export function formatScore(score: number, unit: string): string {
  return `${score <= -0.005 ? '−' : ''}${Math.abs(score).toFixed(2)} ${unit}`;
}
