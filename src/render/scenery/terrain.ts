import { AIR, TILE } from '../../core/platform/constants';
import { canStandOn, type Grid, isSolid } from '../../core/platform/world';

/** A grid, with what the picture needs to know about the whole of it. */
export interface Terrain extends Grid {
  /** The first and last row that hold a tile. */
  readonly topRow: number;
  readonly bottomRow: number;
  /** The y of the water. It is below the top of the lowest tile, so whoever touches it can no longer be saved. */
  readonly sea: number;
}

const SEA_BELOW_LOWEST_TOP = 22;

/** Gives `previous` back if it has the same tiles, so that what was baked from it stays. */
export function terrainOf({ width, height, tiles }: Grid, previous?: Terrain): Terrain {
  if (previous?.width === width && previous.height === height && previous.tiles.every((t, at) => t === tiles[at])) {
    return previous;
  }
  const rowOf = (index: number): number => (index < 0 ? height - 1 : Math.floor(index / width));
  const topRow = rowOf(tiles.findIndex((tile) => tile !== AIR));
  const bottomRow = rowOf(tiles.findLastIndex((tile) => tile !== AIR));
  // The copy keeps the comparison above true for an editor that changes its tiles in place.
  return { width, height, tiles: tiles.slice(), topRow, bottomRow, sea: bottomRow * TILE + SEA_BELOW_LOWEST_TOP };
}

/** The y of the lowest surface in a column that has room above it, or null if there is none. */
export function lowestSurface(terrain: Terrain, column: number): number | null {
  for (let row = terrain.bottomRow; row >= terrain.topRow; row--) {
    if (canStandOn(terrain, column, row) && !isSolid(terrain, column, row - 1)) return row * TILE;
  }
  return null;
}
