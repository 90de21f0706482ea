import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { messageOf } from '../../../../core/input-error';
import type { Training } from '../../../../store/training';
import { formatScore } from '../../../../ui/readouts/score';
import type { CreatureTypes, Specimen } from '../../model/types';
import { GaitGrid } from './GaitGrid';
import { describeCell, useGaits } from './gaits';

/** The grid, and what can be done with the gait that is chosen in it. */
export function GaitPicker({ training }: { readonly training: Training<CreatureTypes> }) {
  const box = useRef<HTMLDivElement>(null);
  const gaits = useGaits(training, box);
  const nextTask = useStore(training.store, (state) => state.settings.task);
  const task = gaits?.settings.task ?? nextTask;
  const [cell, setCell] = useState<number | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const chosen = gaits?.cells.find((gait) => gait.cell === cell);
  /** The value of `breedFrom` that was set for the chosen gait. */
  const [order, setOrder] = useState<string | null>(null);
  const bred = useStore(
    training.store,
    ({ recipe, generations }) =>
      recipe.changes.find(({ value, generation }) => value === order && generation < generations)?.generation,
  );

  const watch = (gait: Specimen): void => {
    if (!gaits) return;
    setCell(gait.cell);
    setOrder(null);
    setRefusal(null);
    const line = `The best gait with ${describeCell(task, gait.cell)}. It scored ${formatScore(gait.score, 'm')}.`;
    void training.visit({ generation: gaits.generation, champion: gait }, line);
  };
  const breed = (): void => {
    const { breedFrom } = training.store.getState().settings;
    const value = `${cell}-${Number(breedFrom.split('-')[1] ?? 0) + 1}`;
    try {
      training.change('breedFrom', value);
    } catch (error) {
      setRefusal(messageOf(error));
      return;
    }
    setOrder(value);
    training.showChanges();
  };

  return (
    <div ref={box} className="inquiry-stack">
      <GaitGrid task={task} cells={gaits?.cells ?? []} chosen={chosen?.cell ?? null} onChoose={watch} />
      <div className="gait-choice">
        <p aria-live="polite">
          {refusal ??
            (!chosen ? (
              'Each cell keeps the best score in metres for one way of moving. Choose one to watch it.'
            ) : order ? (
              `${bred === undefined ? 'The next generation will be' : `Generation ${bred} was`} bred from this gait.`
            ) : (
              <>
                <b>{formatScore(chosen.score, 'm')}</b> with {describeCell(task, chosen.cell)}
              </>
            ))}
        </p>
        <button type="button" className="button primary" disabled={!chosen} onClick={breed}>
          Breed from it
        </button>
      </div>
    </div>
  );
}
