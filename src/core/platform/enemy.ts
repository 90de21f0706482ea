import type { Vec2 } from '../vec2';
import { ENEMY_SIZE, ENEMY_SPEED, PLAYER_HEIGHT, PLAYER_WIDTH } from './constants';
import type { Player } from './player';

/** Walks to and fro, whatever the player does. */
export interface Enemy {
  /** The top left corner. */
  readonly position: Vec2;
  readonly velocity: Vec2;
  /** The way of its next step: -1 left, 1 right, 0 for one that stands still. */
  readonly direction: number;
  /** The least and greatest `position.x`. */
  readonly patrolLeft: number;
  readonly patrolRight: number;
}

/** An enemy at `x`, `y` that keeps its `heading`, unless it stands at an end of its patrol. */
export function placeEnemy(x: number, y: number, heading: number, patrolLeft: number, patrolRight: number): Enemy {
  const direction = patrolLeft === patrolRight ? 0 : x <= patrolLeft ? 1 : x >= patrolRight ? -1 : heading;
  return { position: { x, y }, velocity: { x: direction * ENEMY_SPEED, y: 0 }, direction, patrolLeft, patrolRight };
}

export function moveEnemy(enemy: Enemy): Enemy {
  const { position, velocity, direction, patrolLeft, patrolRight } = enemy;
  return placeEnemy(position.x + velocity.x, position.y, direction, patrolLeft, patrolRight);
}

export function touches(enemy: Enemy, player: Player): boolean {
  const across = enemy.position.x - player.position.x;
  const down = enemy.position.y - player.position.y;
  return across < PLAYER_WIDTH && across > -ENEMY_SIZE && down < PLAYER_HEIGHT && down > -ENEMY_SIZE;
}
