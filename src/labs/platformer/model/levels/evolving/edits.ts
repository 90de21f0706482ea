/** Small edits to a level. Each is named by one whole number, so that an edited level is stored as a short list. */
import { AIR, GROUND, MAX_COLUMNS, ONE_WAY } from '../../../../../core/platform/constants';
import { type Cell, type Layout, MAX_ENEMIES, patrolFrom, type Stretch } from '../../../../../core/platform/level';
import { canStandOn } from '../../../../../core/platform/world';
import { integer, pick, type Rng, stream } from '../../../../../core/rng';
import type { BredCase } from '../../../../../core/training/case-pool';
import { goalColumn } from '../extent';
import { GENERATORS, type LevelStyle } from '../styles';

/** An edit is at most this many columns wide. */
const WIDEST = 4;
const KINDS = ['enemy', 'enemy', 'enemy', 'wall', 'wall', 'pit', 'pit', 'ceiling', 'platform', 'clearing'] as const;

/** The columns in which an edit can begin, and leave the start and the goal alone. There may be none. */
export function editableIn(layout: Layout): Stretch {
  return { from: layout.start.column + 3, to: goalColumn(layout) - WIDEST - 1 };
}

export function drawEdit(rng: Rng, { from, to }: Stretch): number {
  return integer(rng, from, Math.max(from, to)) + MAX_COLUMNS * integer(rng, 0, 999_999);
}

export function columnOf(edit: number): number {
  return edit % MAX_COLUMNS;
}

export function bredLayout({ seed, edits }: Pick<BredCase, 'seed' | 'edits'>, style: LevelStyle): Layout {
  return withEdits(GENERATORS[style](seed), edits);
}

export function withEdits(layout: Layout, edits: readonly number[]): Layout {
  const edited = { ...layout, tiles: layout.tiles.slice(), enemies: [...layout.enemies] };
  for (const edit of edits) apply(edited, edit);
  const hasPlace = (cell: Cell): boolean =>
    !canStandOn(edited, cell.column, cell.row) && patrolFrom(edited, cell) !== null;
  // An enemy that was drawn inside the ground stays, since it takes no part in any edit.
  const wasBuried = (cell: Cell): boolean => layout.enemies.includes(cell) && canStandOn(layout, cell.column, cell.row);
  return { ...edited, enemies: edited.enemies.filter((cell) => wasBuried(cell) || hasPlace(cell)) };
}

function apply(layout: Layout & { enemies: Cell[] }, edit: number): void {
  const { width, height, tiles, enemies } = layout;
  const rng = stream(edit);
  const column = columnOf(edit);
  const paint = (top: number, rows: number, columns: number, tile: number): void => {
    for (let row = Math.max(top, 0); row < Math.min(top + rows, height); row++) {
      tiles.fill(tile, row * width + column, row * width + Math.min(column + columns, width));
    }
  };
  const footings: number[] = [];
  for (let row = 1; row < height; row++) {
    if (canStandOn(layout, column, row) && !canStandOn(layout, column, row - 1)) footings.push(row);
  }
  // Over a pit there is nothing to build on, so the edit is a platform.
  const kind = footings.length > 0 ? pick(rng, KINDS) : 'platform';
  const ground = footings.length > 0 ? pick(rng, footings) : height - 1;
  const size = integer(rng, 1, WIDEST);
  if (kind === 'wall') paint(ground - size, size, integer(rng, 1, 2), GROUND);
  else if (kind === 'pit') paint(ground, height, size, AIR);
  else if (kind === 'ceiling') paint(ground - integer(rng, 3, 5), 1, size, GROUND);
  else if (kind === 'platform') paint(ground - integer(rng, 1, 4), 1, size, ONE_WAY);
  else if (kind === 'clearing') paint(ground - 4, 5, 1, AIR);
  else if (enemies.length < MAX_ENEMIES && !enemies.some((cell) => cell.column === column && cell.row === ground - 1)) {
    enemies.push({ column, row: ground - 1 });
  }
}
