import { useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { messageOf } from '../../core/input-error';
import { isVector } from '../../core/neural/genome';
import { optimizerOf } from '../../core/optimizers/optimizers';
import { axesOf, describeCell } from '../../core/training/cell-words';
import type { LabTypes } from '../../core/training/lab-types';
import { unitOf } from '../../core/training/metric';
import type { Elite } from '../../core/training/questions';
import { hasGrid } from '../../core/training/rules';
import { useFollowing } from '../analysis/follow';
import { formatScore } from '../readouts/score';
import type { TaskOutline } from '../training/outline';
import { Cells } from './Cells';
import { breedFrom, type Choice, eliteOnStage, watchElite } from './elite-replay';
import { type Grid, type GridProps, wordsOf } from './grid';

/** What came of Breed from it, in the run with this serial. */
type Bred = { readonly serial: number } & ({ generation: number; isFork: boolean } | { refusal: string });

/** The grid, and what can be done with the elite that is on the stage. */
export function CellPicker<L extends LabTypes>({ training, task }: GridProps<L>) {
  const box = useRef<HTMLDivElement>(null);
  const grid = useFollowing<L, Grid<L['settings']>>(training, box, (analysis) => analysis.ask('grid', null)).value;
  const serial = useStore(training.store, (state) => state.serial);
  const settings = useStore(training.store, (state) => state.settings);
  const shown = grid?.settings ?? settings;
  const axes = useMemo(() => axesOf(task.behaviour(shown)), [task, shown]);
  const words = wordsOf(task);
  const unit = unitOf(task.metric, shown);
  const chosen = useStore(
    training.store,
    useShallow((state) => eliteOnStage(task, state)),
  );
  const [last, setLast] = useState<Bred | null>(null);
  const [breeding, setBreeding] = useState(false);
  const bred = last?.serial === serial ? last : null;
  const isDone = useStore(
    training.store,
    ({ generations }) => bred !== null && 'generation' in bred && bred.generation < generations,
  );
  const obstacle = chosen && obstacleTo(task, chosen.elite, settings);
  const canBreed = chosen !== null && !obstacle && !breeding;

  async function breed(choice: Choice): Promise<void> {
    setBreeding(true);
    try {
      const generation = await breedFrom(training, choice, grid);
      const now = training.store.getState().serial;
      setLast({ serial: now, generation, isFork: now !== serial });
    } catch (error) {
      setLast({ serial, refusal: messageOf(error) });
    }
    setBreeding(false);
  }

  function line() {
    if (bred && 'refusal' in bred) return bred.refusal;
    if (obstacle) return `This ${words.elite} ${obstacle}, so it cannot be bred from.`;
    if (chosen) {
      return (
        <>
          <b>{formatScore(chosen.elite.score, unit)}</b> with {describeCell(axes, chosen.elite.cell)}
        </>
      );
    }
    if (!bred) return `Each cell keeps the best score (${unit}) for one ${words.way}. Choose one to watch it.`;
    const fork = bred.isFork ? ' Training had moved on, so this is a fork. The run before is under Runs.' : '';
    return `Generation ${bred.generation} ${isDone ? 'was' : 'will be'} bred from that ${words.elite}.${fork}`;
  }

  return (
    <div ref={box} className="analysis-stack">
      <Cells
        key={serial}
        label={`${words.elite[0].toUpperCase()}${words.elite.slice(1)}s`}
        axes={axes}
        unit={unit}
        cells={grid?.cells ?? []}
        chosen={chosen?.elite.cell ?? null}
        onChoose={(elite) => {
          setLast(null);
          if (grid) void watchElite(training, task, grid, elite);
        }}
      />
      <div className="cell-choice">
        <p aria-live="polite">{line()}</p>
        {/* Not `disabled`, which would take the keyboard's place away once it is pressed. */}
        <button
          type="button"
          className="button primary"
          aria-disabled={!canBreed}
          onClick={() => canBreed && breed(chosen)}
        >
          Breed from it
        </button>
      </div>
    </div>
  );
}

/** Why a generation under these settings would not be bred from its cell, to follow "This gait". */
function obstacleTo<L extends LabTypes>(task: TaskOutline<L>, elite: Elite, settings: L['settings']): string | null {
  if (task.hasNewBody?.({ ...settings, ...elite.own }, settings)) return 'is of an earlier body';
  const { encoding, name } = optimizerOf(settings);
  if (isVector(elite.genome) !== (encoding === 'vector')) return `has a kind of brain that ${name} does not breed`;
  return hasGrid(task, settings) ? null : `is in a grid that ${name} does not keep`;
}
