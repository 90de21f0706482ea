import { useLayoutEffect, useMemo, useRef } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import type { Playhead } from '../../store/playhead';
import type { Staged } from '../transport/ReplayStage';

/** A store for a stage that reads its state on each frame. It stays the same object, so the stage keeps its canvas. */
export function useLatest<State>(state: State): { getState(): State } {
  const latest = useRef(state);
  useLayoutEffect(() => {
    latest.current = state;
  });
  return useMemo(() => ({ getState: () => latest.current }), []);
}

const NO_RIVALS: readonly never[] = [];

/** Lets a `ReplayStage` play a scene with no training behind it. */
export function useStaged<L extends LabTypes>(scene: L['scene'], playhead: Playhead): Staged<L> {
  const store = useLatest({ scene, rivals: NO_RIVALS, visit: null });
  return useMemo(() => ({ store, playhead }), [store, playhead]);
}
