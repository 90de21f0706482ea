/** Puts something from a run's past on the stage, in place of the showcase. */
import type { StoreApi } from 'zustand/vanilla';
import { messageOf } from '../core/input-error';
import type { LabTypes } from '../core/training/lab-types';
import type { Analysis, Cast } from '../workers/analysis';
import type { Playhead } from './playhead';
import type { Watch } from './requests';
import type { TrainingState } from './training-state';

export interface Visits<L extends LabTypes> {
  /** `line` says, above the stage, what is playing. It plays over and over, unless there is an `onEnd`. */
  visit(cast: Cast<L>, line: string, onEnd?: (scene: L['scene']) => void): Promise<void>;
  /** To be called when the replay has run out during a visit. */
  ended(): void;
  /** Gives up whatever is being fetched. */
  abort(): void;
}

export function createVisits<L extends LabTypes>(
  { setState: set, getState: get }: StoreApi<TrainingState<L>>,
  playhead: Playhead,
  analysis: (watch: Watch) => Analysis<L>,
): Visits<L> {
  let fetching = new AbortController();
  const rewind = (): void => playhead.seek(0);
  let atEnd = rewind;
  return {
    ended: () => atEnd(),
    abort: () => fetching.abort(),
    async visit(cast, line, onEnd) {
      // The last picture stays until the next is there.
      atEnd = () => {};
      fetching.abort();
      fetching = new AbortController();
      const { signal } = fetching;
      const visit = { cast, line, progress: null };
      const asked = analysis({
        signal,
        onProgress: (progress) => signal.aborted || set({ visit: { ...visit, progress } }),
      });
      set({ visit });
      try {
        const { scene, rivals } = await asked.stage(cast);
        playhead.load(Math.max(scene.frames, ...rivals.map((rival) => rival.scene.frames)));
        atEnd = onEnd ? () => onEnd(scene) : rewind;
        set({ scene, rivals, visit });
        // A champion that plays as it did is joined by the rest of its generation, once that is recomputed.
        if (cast.champion || cast.settings || cast.off?.length || rivals.length > 0) return;
        set({ scene: await asked.crowd(cast.generation), visit });
      } catch (error) {
        if (!signal.aborted && get().visit)
          set({ visit: { ...visit, line: `This cannot be shown. ${messageOf(error)}` } });
      }
    },
  };
}
