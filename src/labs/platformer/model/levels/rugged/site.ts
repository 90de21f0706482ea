/** A rugged level while it is built, from left to right. */
import { GROUND } from '../../../../../core/platform/constants';
import type { Grid } from '../../../../../core/platform/world';
import { integer, type Rng } from '../../../../../core/rng';
import { EXTENTS } from '../extent';

export const { width: WIDTH, height: HEIGHT, goal: GOAL_COLUMN } = EXTENTS.rugged;
/** The floor never rises above this row. */
const TOP_ROW = 4;

export interface Site extends Grid {
  readonly rng: Rng;
  /** The first column that is still empty. */
  column: number;
  /** The row of the floor. */
  row: number;
  /** The floor's tile, and how many rows thick it is. */
  tile: number;
  depth: number;
}

/** Paints a box whose top left tile is given. What lies outside the grid is left out. */
export function paint(site: Site, column: number, row: number, width: number, height: number, tile = GROUND): void {
  const right = Math.min(column + width, WIDTH);
  const bottom = Math.min(row + height, HEIGHT);
  for (let r = Math.max(row, 0); r < bottom; r++) {
    for (let c = column; c < right; c++) site.tiles[r * WIDTH + c] = tile;
  }
}

/** Lays from `least` to `most` columns of floor, and gives how many. */
export function floor(site: Site, least: number, most = least): number {
  const width = integer(site.rng, least, most);
  // The lowest row is always solid, as nothing could come up through it.
  paint(site, site.column, site.row, width, site.depth, site.row === HEIGHT - 1 ? GROUND : site.tile);
  site.column += width;
  return width;
}

/** Floor with a solid block on it. */
export function wall(site: Site, width: number, height: number): void {
  paint(site, site.column, site.row - height, width, height);
  floor(site, width);
}

/** Narrow ones are more common than wide ones. */
export function gap(site: Site, least: number, most: number): void {
  site.column += Math.min(integer(site.rng, least, most), integer(site.rng, least + 1, most + 1));
}

/** Moves the floor up by `least` to `most` rows, or down if that is negative. A high floor tends to come down. */
export function rise(site: Site, least: number, most: number): void {
  const rows = integer(site.rng, site.row < 9 ? least - 3 : least, most);
  site.row = Math.max(TOP_ROW, Math.min(site.row - rows, HEIGHT - 1));
}
