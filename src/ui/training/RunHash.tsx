import { useState } from 'react';
import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { HashCheck } from '../readouts/HashCheck';

export function RunHash<L extends LabTypes>({ training }: { readonly training: Training<L> }) {
  const recipe = useStore(training.store, (state) => state.recipe);
  const [shown, setShown] = useState<{ recipe: unknown; generations: number; hash: string } | null>(null);
  return (
    <HashCheck
      inputs="seed and settings"
      shown={
        shown?.recipe === recipe
          ? {
              hash: shown.hash,
              of: shown.generations > 0 ? `at generation ${shown.generations - 1}` : 'before generation 0',
            }
          : null
      }
      onShow={async () => setShown({ recipe, ...(await training.hash()) })}
    />
  );
}
