import { useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { messageOf } from '../../core/input-error';
import type { CreatureTypes } from '../../labs/creature/model/types';
import type { Training } from '../../store/training';
import { formatScore } from '../readouts/score';
import { GaitGrid } from './Cells';
import { breedFrom, type Choice, gaitOnStage, watchGait } from './elite-replay';
import { describeCell, useGaits } from './grid';

/** What came of Breed from it, in the run with this serial. */
type Order = { readonly serial: number } & ({ generation: number; isFork: boolean } | { refusal: string });

/** The grid, and what can be done with the gait that is on the stage. */
export function GaitPicker({ training }: { readonly training: Training<CreatureTypes> }) {
  const box = useRef<HTMLDivElement>(null);
  const gaits = useGaits(training, box);
  const { serial, settings } = useStore(
    training.store,
    useShallow(({ serial, settings }) => ({ serial, settings })),
  );
  const task = gaits?.settings.task ?? settings.task;
  const chosen = useStore(training.store, useShallow(gaitOnStage));
  const [last, setLast] = useState<Order | null>(null);
  const [breeding, setBreeding] = useState(false);
  const order = last?.serial === serial ? last : null;
  const isBred = useStore(
    training.store,
    ({ generations }) => order !== null && 'generation' in order && order.generation < generations,
  );
  // A generation that takes on a new body breeds from no cell.
  const isOutgrown = chosen !== null && chosen.gait.own?.body !== settings.body;

  async function breed(choice: Choice): Promise<void> {
    setBreeding(true);
    try {
      const generation = await breedFrom(training, choice, gaits);
      const now = training.store.getState().serial;
      setLast({ serial: now, generation, isFork: now !== serial });
    } catch (error) {
      setLast({ serial, refusal: messageOf(error) });
    }
    setBreeding(false);
  }

  function line() {
    if (order && 'refusal' in order) return order.refusal;
    if (isOutgrown) return 'This gait is of an earlier body, so it cannot be bred from.';
    if (chosen) {
      return (
        <>
          <b>{formatScore(chosen.gait.score, 'm')}</b> with {describeCell(task, chosen.gait.cell)}
        </>
      );
    }
    if (!order) return 'Each cell keeps the best score in metres for one way of moving. Choose one to watch it.';
    const fork = order.isFork ? ' Training had moved on, so this is a fork. The run before is under Runs.' : '';
    return `Generation ${order.generation} ${isBred ? 'was' : 'will be'} bred from that gait.${fork}`;
  }

  return (
    <div ref={box} className="analysis-stack">
      <GaitGrid
        key={serial}
        task={task}
        cells={gaits?.cells ?? []}
        chosen={chosen?.gait.cell ?? null}
        onChoose={(gait) => {
          setLast(null);
          if (gaits) void watchGait(training, gaits, gait);
        }}
      />
      <div className="gait-choice">
        <p aria-live="polite">{line()}</p>
        {/* Not `disabled`, which would take the keyboard's place away once it is pressed. */}
        <button
          type="button"
          className="button primary"
          aria-disabled={!chosen || isOutgrown || breeding}
          onClick={() => chosen && !isOutgrown && !breeding && breed(chosen)}
        >
          Breed from it
        </button>
      </div>
    </div>
  );
}
