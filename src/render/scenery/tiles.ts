/** The tiles in view. The work depends on the size of the view, not of the level. */
import { AIR, ONE_WAY, TILE } from '../../core/platform/constants';
import { isSolid, tileAt, tileOf } from '../../core/platform/world';
import { scatter } from '../canvas/art';
import type { Shot } from '../canvas/shot';
import type { Terrain } from './terrain';
import { GROUND_VARIANTS, OPEN_BOTTOM, OPEN_LEFT, OPEN_RIGHT, OPEN_TOP, SIDE_SETS, tileArt } from './tile-art';

const PLANT_CHANCE = 0.55;
const VINE_CHANCE = 0.4;

/** The walls at a level's sides show when it is narrower than the view. */
export function drawTiles({ world, camera, terrain, theme }: Shot): void {
  const art = tileArt(theme);
  const [firstColumn, lastColumn] = [tileOf(camera.x), tileOf(camera.x + camera.width)];
  const lastRow = Math.min(tileOf(camera.y + camera.height) + 1, terrain.bottomRow);
  for (let row = tileOf(camera.y) - 1; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const tile = tileAt(terrain, column, row);
      if (tile === AIR) continue;
      const [x, y] = [column * TILE, row * TILE];
      const sides = openSides(terrain, column, row, tile);
      if (tile === ONE_WAY) {
        world.put(art.oneWay[sides], x, y);
        continue;
      }
      const luck = scatter(column, row);
      const across = x + 10 + 12 * scatter(row, column);
      if (sides & OPEN_TOP && luck < PLANT_CHANCE) {
        world.put(art.plants[Math.floor((luck / PLANT_CHANCE) * (art.plants.length - 0.5))], across, y);
      }
      if (sides & OPEN_BOTTOM && luck > 1 - VINE_CHANCE) world.put(art.vines[column & 1], across, y + TILE);
      world.put(art.ground[Math.floor(scatter(column, ~row) * GROUND_VARIANTS) * SIDE_SETS + sides], x, y);
    }
  }
}

function openSides(terrain: Terrain, column: number, row: number, tile: number): number {
  return (
    (isSolid(terrain, column, row - 1) ? 0 : OPEN_TOP) |
    (tileAt(terrain, column + 1, row) === tile ? 0 : OPEN_RIGHT) |
    (row === terrain.bottomRow || isSolid(terrain, column, row + 1) ? 0 : OPEN_BOTTOM) |
    (tileAt(terrain, column - 1, row) === tile ? 0 : OPEN_LEFT)
  );
}
