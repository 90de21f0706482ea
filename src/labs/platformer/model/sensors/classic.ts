/** The 11 sensors. All look to the right, counting columns from the one that holds the player's front edge. */
import { clamp } from '../../../../core/maths';
import {
  ENEMY_SIZE,
  JUMP_HEIGHT,
  MAX_FALL_SPEED,
  PLAYER_HEIGHT,
  PLAYER_WIDTH,
  TILE,
} from '../../../../core/platform/constants';
import type { Enemy } from '../../../../core/platform/enemy';
import type { GameState } from '../../../../core/platform/engine';
import { lastTile, type Player } from '../../../../core/platform/player';
import { groundBelow, isSolid, tileOf } from '../../../../core/platform/world';
import { ENEMY_ABOVE_LIMIT, ENEMY_HEIGHT_RANGE, ENEMY_RANGE, HEADROOM_COLUMNS, HOLE_RANGE } from './ranges';

export const SENSOR_NAMES: readonly string[] = [
  'Ground +1',
  'Ground +2',
  'Ground +3',
  'Ground +4',
  'Hole distance',
  'Enemy distance',
  'Enemy height',
  'Vertical speed',
  'On the ground',
  'Headroom',
  'Enemy facing',
];

export function sense(state: GameState): number[] {
  const { player } = state;
  const hole = nextHole(state);
  const enemy = enemyAhead(state);
  return [
    groundAhead(state, 1) === null ? 0 : 1,
    groundAhead(state, 2) === null ? 0 : 1,
    groundAhead(state, 3) === null ? 0 : 1,
    groundAhead(state, 4) === null ? 0 : 1,
    hole === null ? 1 : gapTo(player, hole * TILE) / (HOLE_RANGE * TILE),
    enemy ? gapTo(player, enemy.position.x) / (ENEMY_RANGE * TILE) : 1,
    enemy ? clamp(dropTo(player, enemy) / (ENEMY_HEIGHT_RANGE * TILE), -1, 1) : 0,
    verticalSpeed(player),
    player.onGround ? 1 : 0,
    headroom(state) / JUMP_HEIGHT,
    enemy ? 0 - enemy.direction : 0,
  ];
}

/** A jump that starts faster than a fall can be reads -1 until it has slowed. */
export function verticalSpeed(player: Player): number {
  return Math.max(player.velocity.y / MAX_FALL_SPEED, -1);
}

export function frontColumn(player: Player): number {
  return lastTile(player.position.x, PLAYER_WIDTH);
}

/** The row of the first ground at or below the feet, `tiles` columns ahead, or null if there is none. */
export function groundAhead({ world, player }: GameState, tiles: number): number | null {
  return groundBelow(world, frontColumn(player) + tiles, tileOf(player.position.y + PLAYER_HEIGHT));
}

/** The first column in range with no ground at or below the feet. */
export function nextHole(state: GameState): number | null {
  for (let tiles = 0; tiles <= HOLE_RANGE; tiles++) {
    if (groundAhead(state, tiles) === null) return frontColumn(state.player) + tiles;
  }
  return null;
}

/** The nearest enemy in range that the player has not yet passed. */
export function enemyAhead({ player, enemies }: GameState): Enemy | null {
  let nearest: Enemy | null = null;
  let nearestX = player.position.x + PLAYER_WIDTH + ENEMY_RANGE * TILE;
  for (const enemy of enemies) {
    const { x } = enemy.position;
    if (x < nearestX && x + ENEMY_SIZE > player.position.x && dropTo(player, enemy) >= -ENEMY_ABOVE_LIMIT * TILE) {
      nearest = enemy;
      nearestX = x;
    }
  }
  return nearest;
}

/** The free pixels above the head, in the front column and the next two, up to the height of a usual jump. */
export function headroom({ world, player }: GameState): number {
  const { y } = player.position;
  const front = frontColumn(player);
  const end = Math.min(front + HEADROOM_COLUMNS, world.width);
  for (let row = tileOf(y) - 1; y - (row + 1) * TILE < JUMP_HEIGHT; row--) {
    for (let column = front; column < end; column++) if (isSolid(world, column, row)) return y - (row + 1) * TILE;
  }
  return JUMP_HEIGHT;
}

/** Pixels from the front edge to `x`, or 0 once it is there. */
function gapTo(player: Player, x: number): number {
  return Math.max(0, x - (player.position.x + PLAYER_WIDTH));
}

/** Pixels from the player's feet down to the enemy's. */
function dropTo(player: Player, enemy: Enemy): number {
  return enemy.position.y + ENEMY_SIZE - (player.position.y + PLAYER_HEIGHT);
}
