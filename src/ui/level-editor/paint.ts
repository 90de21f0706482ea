/** What each brush does to a drawing. An edit that changes nothing gives the same drawing back. */
import { clamp } from '../../core/maths';
import { AIR } from '../../core/platform/constants';
import type { Cell, Layout } from '../../core/platform/level';
import { type Grid, tileAt } from '../../core/platform/world';
import { covers, type Drawing, sameCell } from './drawing';
import { withZoneAt } from './zones';

export type Brush =
  /** `AIR` erases whatever is there. */
  | { readonly paints: 'tile'; readonly tile: number }
  | { readonly paints: 'zone'; readonly kind: string }
  | { readonly paints: 'enemy' | 'start' | 'goal' };

/** The side of a goal that is a place, in tiles. */
const GOAL_SIDE = 2;

/** Cells outside the grid are passed over. The start and the goal go to the last of the others. */
export function paint(drawing: Drawing, brush: Brush, given: readonly Cell[]): Drawing {
  const { layout } = drawing;
  const cells = given.filter((cell) => covers({ x: 0, y: 0, width: layout.width, height: layout.height }, cell));
  const last = cells.at(-1);
  if (!last) return drawing;
  if (brush.paints === 'tile') return withTiles(drawing, brush.tile, cells);
  if (brush.paints === 'zone') {
    const zones = cells
      .filter(({ column, row }) => tileAt(layout, column, row) === AIR)
      .reduce((all, cell) => withZoneAt(all, cell, brush.kind), drawing.zones);
    return zones === drawing.zones ? drawing : { ...drawing, zones };
  }
  const next =
    brush.paints === 'enemy'
      ? withEnemies(layout, cells)
      : brush.paints === 'start'
        ? withStart(layout, last)
        : withGoal(layout, last);
  return next === layout ? drawing : { ...drawing, layout: next };
}

/** Each cell shares a side with the one before, so a painted slope has no gap at its corners. */
export function lineOf(from: Cell, to: Cell): Cell[] {
  const [across, down] = [Math.abs(to.column - from.column), Math.abs(to.row - from.row)];
  const [right, below] = [Math.sign(to.column - from.column), Math.sign(to.row - from.row)];
  const cells = [from];
  for (let x = 0, y = 0; x < across || y < down; ) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    cells.push({ column: from.column + right * x, row: from.row + below * y });
  }
  return cells;
}

/** The rectangle with these two corners. It ends with `to`. */
export function boxOf(from: Cell, to: Cell): Cell[] {
  return lineOf(from, { ...from, row: to.row }).flatMap((cell) => lineOf(cell, { ...cell, column: to.column }));
}

function withTiles(drawing: Drawing, tile: number, cells: readonly Cell[]): Drawing {
  const { layout } = drawing;
  const painted = cells.filter((cell) => tile === AIR || !sameCell(cell, layout.start));
  const places = new Set(painted.map((cell) => placeOf(layout, cell)));
  const changed = [...places].filter((place) => layout.tiles[place] !== tile);
  const enemies = layout.enemies.filter((enemy) => !places.has(placeOf(layout, enemy)));
  const zones = painted.reduce((all, cell) => withZoneAt(all, cell, null), drawing.zones);
  if (changed.length === 0 && enemies.length === layout.enemies.length && zones === drawing.zones) return drawing;
  const tiles = changed.length > 0 ? layout.tiles.slice() : layout.tiles;
  for (const place of changed) tiles[place] = tile;
  return { ...drawing, zones, layout: { ...layout, tiles, enemies } };
}

function withEnemies(layout: Layout, cells: readonly Cell[]): Layout {
  const taken = new Set([layout.start, ...layout.enemies].map((cell) => placeOf(layout, cell)));
  const enemies = [...layout.enemies];
  for (const cell of cells.flatMap((each) => airAt(layout, each) ?? [])) {
    if (!taken.has(placeOf(layout, cell))) enemies.push(cell);
    taken.add(placeOf(layout, cell));
  }
  return enemies.length === layout.enemies.length ? layout : { ...layout, enemies };
}

function withStart(layout: Layout, cell: Cell): Layout {
  const start = airAt(layout, cell);
  if (!start || sameCell(start, layout.start)) return layout;
  return { ...layout, start, enemies: layout.enemies.filter((enemy) => !sameCell(enemy, start)) };
}

/** A column stays a column. A place has the cell as its lower left corner. */
function withGoal(layout: Layout, cell: Cell): Layout {
  const { goal } = layout;
  if (typeof goal === 'number') return goal === cell.column ? layout : { ...layout, goal: cell.column };
  const { column, row } = airAt(layout, cell) ?? cell;
  const [width, height] = [Math.min(GOAL_SIDE, layout.width), Math.min(GOAL_SIDE, layout.height)];
  const [x, y] = [clamp(column, 0, layout.width - width), Math.max(row + 1 - height, 0)];
  const isSame = x === goal.x && y === goal.y && width === goal.width && height === goal.height;
  return isSame ? layout : { ...layout, goal: { x, y, width, height } };
}

/** What is put into the ground comes out on top of it. Null if the ground reaches the top row. */
function airAt(grid: Grid, { column, row }: Cell): Cell | null {
  for (let up = row; up >= 0; up--) if (tileAt(grid, column, up) === AIR) return { column, row: up };
  return null;
}

function placeOf({ width }: Grid, { column, row }: Cell): number {
  return row * width + column;
}
