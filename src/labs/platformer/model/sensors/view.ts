/** The block of tiles that `footing` reads. All positions are the level's, in pixels, and nothing outside it is seen. */
import { PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../../../core/platform/constants';
import { lastTile } from '../../../../core/platform/player';
import { canStandOn, type Grid, isSolid, tileOf } from '../../../../core/platform/world';
import type { Vec2 } from '../../../../core/vec2';
import { VIEW_ABOVE, VIEW_BEHIND, VIEW_ROWS } from './ranges';

export interface View {
  readonly grid: Grid;
  readonly firstColumn: number;
  readonly firstRow: number;
  /** The height that stands for a hole. */
  readonly bottom: number;
}

export function viewFrom(grid: Grid, { x, y }: Vec2): View {
  const firstRow = Math.ceil((y + PLAYER_HEIGHT) / TILE) - VIEW_ABOVE;
  const firstColumn = tileOf(x + PLAYER_WIDTH / 2) - VIEW_BEHIND;
  return { grid, firstColumn, firstRow, bottom: (firstRow + VIEW_ROWS) * TILE };
}

/** The bottom of the lowest such row above `row`, or the top of the view. */
export function bottomAbove({ firstRow }: View, row: number, isSuch: (row: number) => boolean): number {
  let below = row;
  while (below > firstRow && !isSuch(below - 1)) below--;
  return below * TILE;
}

/** The underside of the first solid tile over the head of a player with its feet at this height. */
export function roofOver(view: View, column: number, feet: number): number {
  return bottomAbove(view, tileOf(feet - PLAYER_HEIGHT), (row) => isSolid(view.grid, column, row));
}

/** The first surface at or below the feet, or the bottom of the view. */
export function floorUnder({ grid, bottom }: View, column: number, feet: number): number {
  let row = Math.ceil(feet / TILE);
  while (row * TILE < bottom && !canStandOn(grid, column, row)) row++;
  return row * TILE;
}

export function isBlocked({ grid }: View, column: number, feet: number): boolean {
  const head = feet - PLAYER_HEIGHT;
  return isSolid(grid, column, tileOf(head)) || isSolid(grid, column, lastTile(head, PLAYER_HEIGHT));
}
