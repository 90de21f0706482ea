import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { settingsAt } from '../../core/recipe';
import type { Champion } from '../../core/training/individual';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';

interface Kept<L extends LabTypes> {
  readonly agent: Champion;
  readonly settings: L['settings'];
}

/** The champion that the run would save. Null until a generation is done. */
export function useChampion<L extends LabTypes>({ store, analysis }: Training<L>): Kept<L> | null {
  const generations = useStore(store, (state) => (state.target === null ? state.generations : 0));
  const recipe = useStore(store, (state) => state.recipe);
  const [champion, setChampion] = useState<Kept<L> | null>(null);
  useEffect(() => {
    if (generations === 0) return setChampion(null);
    const asking = new AbortController();
    analysis({ signal: asking.signal })
      .ask('unseen', { generation: 'best', count: 0 })
      .then(({ agent }) => setChampion({ agent, settings: settingsAt(recipe, generations - 1) }))
      // This fails only if it is no longer wanted or the trainer is gone, which the page shows by itself.
      .catch(() => {});
    return () => asking.abort();
  }, [analysis, recipe, generations]);
  return champion;
}
