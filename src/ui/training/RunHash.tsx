import { useState } from 'react';
import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/evolution';
import type { Training } from '../../store/training';
import './RunHash.css';

/** Lets a person check that two browsers, or the page and the command, came to the same bits. */
export function RunHash<L extends LabTypes>({ training }: { readonly training: Training<L> }) {
  const recipe = useStore(training.store, (state) => state.recipe);
  const [shown, setShown] = useState<{ recipe: unknown; generations: number; hash: string } | null>(null);
  return (
    <div className="run-hash">
      <button type="button" className="button" onClick={async () => setShown({ recipe, ...(await training.hash()) })}>
        Show hash
      </button>
      {shown?.recipe === recipe ? (
        <p data-hash={shown.hash}>
          Hash after {shown.generations} generations: <code>{shown.hash}</code>
        </p>
      ) : (
        <p>The same seed and settings give the same hash on any machine.</p>
      )}
    </div>
  );
}
