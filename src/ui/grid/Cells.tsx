import { type CSSProperties, type KeyboardEvent, useState } from 'react';
import { clamp } from '../../core/maths';
import { topIndexes } from '../../core/statistics';
import { type Axis, GRID_BINS } from '../../core/training/behaviour';
import { describeCell, edgeOf, type GridAxes } from '../../core/training/cell-words';
import type { Elite } from '../../core/training/questions';
import { decimal, fixed } from '../../core/words';
import { formatScore } from '../readouts/score';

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

interface CellsProps {
  readonly label: string;
  readonly axes: GridAxes;
  /** The score's. */
  readonly unit: string;
  readonly cells: readonly Elite[];
  readonly chosen: number | null;
  onChoose(elite: Elite): void;
}

/** One stop for the Tab key. The arrow keys move between its cells. */
export function Cells({ label: name, axes, unit, cells, chosen, onChoose }: CellsProps) {
  const [across, up] = axes;
  const byCell = new Map(cells.map((elite) => [elite.cell, elite]));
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
    const elite = byCell.get(cell);
    const score = elite ? `${formatScore(elite.score, unit)}${elite === best ? ', the best' : ''}` : 'Empty';
    const label = `${score}: ${describeCell(axes, cell)}`;
    const share = elite && best && best.score > 0 ? Math.max(elite.score, 0) / best.score : 0;
    return (
      <button
        key={cell}
        type="button"
        value={cell}
        className={elite && elite === best ? 'grid-cell best' : 'grid-cell'}
        style={{ '--share': fixed(share, 2) } as CSSProperties}
        title={label}
        aria-label={label}
        aria-disabled={!elite}
        aria-pressed={cell === chosen}
        tabIndex={cell === stop ? 0 : -1}
        onFocus={() => setFocused(cell)}
        onKeyDown={(event) => move(event, cell)}
        onClick={() => elite && onChoose(elite)}
      >
        {elite && (
          <>
            <span>{shortScore(elite.score, 100)}</span>
            <span>{shortestScore(elite.score)}</span>
          </>
        )}
      </button>
    );
  };

  return (
    <div className="cell-map">
      <span className="cell-name up">{titleOf(up)}</span>
      <span className="cell-edges up" aria-hidden="true">
        {EDGES.map((bin) => (
          <span key={bin}>{edgeOf(up, bin)}</span>
        ))}
      </span>
      <fieldset className="cell-grid" aria-label={name}>
        {BINS.toReversed().flatMap((row) => BINS.map((column) => button(row * GRID_BINS + column)))}
      </fieldset>
      <span className="cell-edges across" aria-hidden="true">
        {EDGES.map((bin) => (
          <span key={bin}>{edgeOf(across, bin)}</span>
        ))}
      </span>
      <span className="cell-name across">{titleOf(across)}</span>
    </div>
  );
}

function titleOf({ name, percent }: Axis): string {
  return percent ? `${name} (%)` : name;
}

/** Of three characters, wherever that can be. */
function shortestScore(score: number): string {
  return Math.abs(score) < 999.5 ? shortScore(score, score < 0 ? 0 : 10) : `${decimal(score / 1000, 0)}K`;
}

/** With one decimal below `whole`. */
function shortScore(score: number, whole: number): string {
  return decimal(score, Math.abs(score) < whole - 0.05 ? 1 : 0);
}
