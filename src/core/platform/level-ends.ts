/** Where a level starts and ends, when its file does not say. */
import { InputError } from '../input-error';
import type { Cell } from './level';
import { canStandOn, type Grid, isSolid } from './world';

/** A guess moves at most this many columns to get out of a pocket. A wall further in is a part of the level. */
const POCKET_COLUMNS = 12;
/** From a footing in one of the top rows, a jump gets onto the top of the grid. */
const ROWS_UNDER_SKY = 5;

export function usualGoal(width: number): number {
  return Math.max(width - 2, 0);
}

/**
 * The lowest footing in the first column that has one. If ground seals it off from the level, the footing nearby that
 * is open and most nearly as high: the floor before a door, rather than its roof.
 */
export function guessStart(grid: Grid): Cell {
  const footings = Array.from({ length: grid.width }, (_, column) => footingsIn(grid, column)).flat();
  const [first] = footings;
  if (!first) {
    throw new InputError('This level has nowhere to start. Mark a start with M, or give its lower half some ground.');
  }
  const last = Math.min(first.column + POCKET_COLUMNS, grid.width >> 1);
  const beyond = Array.from({ length: grid.height }, (_, row) => ({ column: Math.min(last + 1, grid.width - 1), row }));
  const top = Array.from({ length: grid.width }, (_, column) => ({ column, row: 0 }));
  const open = spaceAround(grid, [...beyond, ...top]);
  const [nearest = first] = footings
    .filter(({ column, row }) => column <= last && open[row * grid.width + column])
    .sort((a, b) => Math.abs(a.row - first.row) - Math.abs(b.row - first.row));
  return nearest;
}

/** 2 from the right edge, or the last open column if a wall near the end seals that one off. */
export function guessGoal(grid: Grid, start: Cell): number {
  const usual = usualGoal(grid.width);
  let furthest = start.column;
  let [isRoofless, isHigh] = [false, false];
  spaceAround(grid, [start]).forEach((isOpen, index) => {
    if (!isOpen) return;
    const [column, row] = [index % grid.width, Math.floor(index / grid.width)];
    furthest = Math.max(furthest, column);
    isRoofless ||= row === 0;
    isHigh ||= row < ROWS_UNDER_SKY && canStandOn(grid, column, row + 1);
  });
  const isNearEnd = furthest >= usual - POCKET_COLUMNS && furthest > (start.column + usual) / 2;
  return isNearEnd && !(isRoofless && isHigh) ? Math.min(furthest, usual) : usual;
}

/** In its lower half, with two free tiles above. Lowest first. */
function footingsIn(grid: Grid, column: number): Cell[] {
  const cells: Cell[] = [];
  for (let row = grid.height - 1; row >= Math.max(grid.height >> 1, 1); row--) {
    const isFree = !canStandOn(grid, column, row - 1) && !canStandOn(grid, column, row - 2);
    if (isFree && canStandOn(grid, column, row)) cells.push({ column, row: row - 1 });
  }
  return cells;
}

/** 1 for each tile that no ground parts from one of `from`. */
function spaceAround(grid: Grid, from: readonly Cell[]): Uint8Array {
  const open = new Uint8Array(grid.tiles.length);
  const waiting: Cell[] = [];
  const enter = (column: number, row: number): void => {
    if (row < 0 || row >= grid.height || isSolid(grid, column, row) || open[row * grid.width + column]) return;
    open[row * grid.width + column] = 1;
    waiting.push({ column, row });
  };
  for (const { column, row } of from) enter(column, row);
  for (const { column, row } of waiting) {
    for (const side of [-1, 1]) {
      enter(column + side, row);
      enter(column, row + side);
    }
  }
  return open;
}
