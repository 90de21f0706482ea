import { type CSSProperties, type KeyboardEvent, useState } from 'react';
import { clamp } from '../../core/maths';
import { topIndexes } from '../../core/statistics';
import { GRID_BINS } from '../../core/training/behaviour';
import type { Elite } from '../../core/training/questions';
import { gaitSpace } from '../../labs/creature/model/gait';
import type { Objective } from '../../labs/creature/model/settings';
import { formatScore } from '../readouts/score';
import { describeCell, edgeOf } from './grid';

const BINS = Array.from({ length: GRID_BINS }, (_, bin) => bin);
const EDGES = [0, 2, 4, 6, 8];
const MOVES: Record<string, readonly [across: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  Home: [-GRID_BINS, 0],
  End: [GRID_BINS, 0],
};

interface GaitGridProps {
  readonly task: Objective;
  readonly cells: readonly Elite[];
  readonly chosen: number | null;
  onChoose(gait: Elite): void;
}

/** One stop for the Tab key. The arrow keys move between its cells. */
export function GaitGrid({ task, cells, chosen, onChoose }: GaitGridProps) {
  const [across, up] = gaitSpace(task).axes;
  const byCell = new Map(cells.map((gait) => [gait.cell, gait]));
  const best: Elite | undefined =
    cells[
      topIndexes(
        cells.map(({ score }) => score),
        1,
      )[0]
    ];
  const [focused, setFocused] = useState<number | null>(null);
  const stop = focused ?? best?.cell ?? 0;

  const move = (event: KeyboardEvent<HTMLButtonElement>, cell: number): void => {
    const step = MOVES[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [x, y] = [cell % GRID_BINS, Math.floor(cell / GRID_BINS)].map((bin, axis) =>
      clamp(bin + step[axis], 0, GRID_BINS - 1),
    );
    event.currentTarget.parentElement?.querySelector<HTMLElement>(`[value="${y * GRID_BINS + x}"]`)?.focus();
  };

  const button = (cell: number) => {
    const gait = byCell.get(cell);
    const score = gait ? `${formatScore(gait.score, 'm')}${gait === best ? ', the best' : ''}` : 'Empty';
    const label = `${score}: ${describeCell(task, cell)}`;
    const share = gait && best && best.score > 0 ? Math.max(gait.score, 0) / best.score : 0;
    return (
      <button
        key={cell}
        type="button"
        value={cell}
        className={gait && gait === best ? 'gait best' : 'gait'}
        style={{ '--share': share.toFixed(2) } as CSSProperties}
        title={label}
        aria-label={label}
        aria-disabled={!gait}
        aria-pressed={cell === chosen}
        tabIndex={cell === stop ? 0 : -1}
        onFocus={() => setFocused(cell)}
        onKeyDown={(event) => move(event, cell)}
        onClick={() => gait && onChoose(gait)}
      >
        {gait && shortScore(gait.score)}
      </button>
    );
  };

  return (
    <div className="gait-map">
      <span className="gait-name up">{up.name} (%)</span>
      <span className="gait-edges up" aria-hidden="true">
        {EDGES.map((bin) => (
          <span key={bin}>{edgeOf(up, bin)}</span>
        ))}
      </span>
      <fieldset className="gait-grid" aria-label="Gaits">
        {BINS.toReversed().flatMap((row) => BINS.map((column) => button(row * GRID_BINS + column)))}
      </fieldset>
      <span className="gait-edges across" aria-hidden="true">
        {EDGES.map((bin) => (
          <span key={bin}>{edgeOf(across, bin)}</span>
        ))}
      </span>
      <span className="gait-name across">{across.name} (%)</span>
    </div>
  );
}

function shortScore(score: number): string {
  return `${score <= -0.05 ? '−' : ''}${Math.abs(score).toFixed(Math.abs(score) < 99.95 ? 1 : 0)}`;
}
