import type { Rect } from '../vec2';
import { AIR, GROUND, TILE } from './constants';

/** Tiles, row by row from the top: each is `AIR`, `GROUND` or `ONE_WAY`. Sizes are in tiles. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly tiles: Uint8Array;
}

/** Whole pixels a frame: across, and up as a jump starts. */
export type Speeds = { readonly runSpeed: number; readonly jumpSpeed: number };

export const USUAL_SPEEDS: Speeds = { runSpeed: 4, jumpSpeed: 12 };
/** The sky above a goal column, the kernel's rows above a level and the solver's keys all have room for these. */
export const TOP_SPEEDS: Speeds = { runSpeed: 8, jumpSpeed: 16 };

/** All that stays the same during an episode. */
export interface World extends Grid, Speeds {
  /** In pixels. Touching it wins. */
  readonly goal: Rect;
  /** The episode times out on this frame. */
  readonly maxFrames: number;
}

/** The column or row that holds a pixel coordinate. */
export function tileOf(pixels: number): number {
  return Math.floor(pixels / TILE);
}

/** Beyond the grid, the sides are walls and the top and bottom are open. */
export function tileAt(grid: Grid, column: number, row: number): number {
  if (column < 0 || column >= grid.width) return GROUND;
  return row < 0 || row >= grid.height ? AIR : grid.tiles[row * grid.width + column];
}

export function isSolid(grid: Grid, column: number, row: number): boolean {
  return tileAt(grid, column, row) === GROUND;
}

export function canStandOn(grid: Grid, column: number, row: number): boolean {
  return tileAt(grid, column, row) !== AIR;
}

/** The first row at or below `row` with something to stand on, or null above a hole. */
export function groundBelow(grid: Grid, column: number, row: number): number | null {
  for (let below = Math.max(row, 0); below < grid.height; below++) if (canStandOn(grid, column, below)) return below;
  return null;
}
