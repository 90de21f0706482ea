/** The sensor set `vision`: two windows of tiles around the player, one for ground and one for enemies. */
import { AIR, ENEMY_SIZE, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../../../core/platform/constants';
import type { GameState } from '../../../../core/platform/engine';
import type { Cell } from '../../../../core/platform/level';
import type { Player } from '../../../../core/platform/player';
import { tileAt, tileOf } from '../../../../core/platform/world';
import { verticalSpeed } from './classic';
import { SIGHT_ABOVE, SIGHT_BEHIND, SIGHT_CELLS, SIGHT_SIZE } from './ranges';

const signed = (offset: number): string => (offset > 0 ? `+${offset}` : String(offset));

/** A window goes column by column from behind the player, and down each column. Its names count tiles ahead and up. */
function windowNames(what: string): string[] {
  return Array.from({ length: SIGHT_CELLS }, (_, cell) => {
    const ahead = Math.floor(cell / SIGHT_SIZE) - SIGHT_BEHIND;
    return `${what} ${signed(ahead)}, ${signed(SIGHT_ABOVE - (cell % SIGHT_SIZE))}`;
  });
}

export const VISION_NAMES: readonly string[] = [
  ...windowNames('Tile'),
  ...windowNames('Enemy'),
  'Across the tile',
  'Down the tile',
  'Vertical speed',
  'On the ground',
];

/** The top left tile of both windows. The player is in the tile that holds its centre, and so is an enemy. */
export function windowCorner({ position }: Player): Cell {
  return {
    column: tileOf(position.x + PLAYER_WIDTH / 2) - SIGHT_BEHIND,
    row: tileOf(position.y + PLAYER_HEIGHT / 2) - SIGHT_ABOVE,
  };
}

export function see({ world, player, enemies }: GameState): number[] {
  const { column, row } = windowCorner(player);
  const readings = new Array<number>(2 * SIGHT_CELLS).fill(0);
  for (let cell = 0; cell < SIGHT_CELLS; cell++) {
    if (tileAt(world, column + Math.floor(cell / SIGHT_SIZE), row + (cell % SIGHT_SIZE)) !== AIR) readings[cell] = 1;
  }
  for (const { position } of enemies) {
    const across = tileOf(position.x + ENEMY_SIZE / 2) - column;
    const down = tileOf(position.y + ENEMY_SIZE / 2) - row;
    if (Math.min(across, down) >= 0 && Math.max(across, down) < SIGHT_SIZE)
      readings[SIGHT_CELLS + across * SIGHT_SIZE + down] = 1;
  }
  readings.push(
    (player.position.x + PLAYER_WIDTH / 2) / TILE - (column + SIGHT_BEHIND),
    (player.position.y + PLAYER_HEIGHT / 2) / TILE - (row + SIGHT_ABOVE),
    verticalSpeed(player),
    player.onGround ? 1 : 0,
  );
  return readings;
}
