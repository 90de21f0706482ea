import type { Vec2 } from '../vec2';
import { GRAVITY, MAX_FALL_SPEED, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from './constants';
import { canStandOn, type Grid, isSolid, type Speeds, tileOf } from './world';

export interface Player {
  /** The top left corner. */
  readonly position: Vec2;
  readonly velocity: Vec2;
  readonly onGround: boolean;
  readonly alive: boolean;
  /** The furthest right that `position` has been. */
  readonly maxX: number;
}

/** Several may be on at once. Left with right cancels, and a jump needs ground. */
export interface Actions {
  readonly moveLeft: boolean;
  readonly moveRight: boolean;
  readonly jump: boolean;
}

/** The last column or row that a box from `start`, `size` pixels long, reaches into. */
export function lastTile(start: number, size: number): number {
  return Math.ceil((start + size) / TILE) - 1;
}

export function spawnPlayer(grid: Grid, position: Vec2): Player {
  const onGround = hasFooting(grid, position.x, tileOf(position.y + PLAYER_HEIGHT));
  return { position, velocity: { x: 0, y: 0 }, onGround, alive: true, maxX: position.x };
}

/** Moves across, then up or down. No speed reaches a tile a frame, so each move meets at most one new column or row. */
export function movePlayer(grid: Grid & Speeds, player: Player, actions: Actions): Player {
  let { x, y } = player.position;

  let velocityX = (Number(actions.moveRight) - Number(actions.moveLeft)) * grid.runSpeed;
  x += velocityX;
  if (velocityX !== 0) {
    const column = velocityX > 0 ? lastTile(x, PLAYER_WIDTH) : tileOf(x);
    if (isSolid(grid, column, tileOf(y)) || isSolid(grid, column, lastTile(y, PLAYER_HEIGHT))) {
      x = velocityX > 0 ? column * TILE - PLAYER_WIDTH : (column + 1) * TILE;
      velocityX = 0;
    }
  }

  const launch = actions.jump && player.onGround ? -grid.jumpSpeed : player.velocity.y;
  let velocityY = Math.min(launch + GRAVITY, MAX_FALL_SPEED);
  let onGround = false;
  const rowUnderFeet = lastTile(y, PLAYER_HEIGHT) + 1;
  y += velocityY;
  if (velocityY > 0) {
    if (y + PLAYER_HEIGHT >= rowUnderFeet * TILE && hasFooting(grid, x, rowUnderFeet)) {
      y = rowUnderFeet * TILE - PLAYER_HEIGHT;
      velocityY = 0;
      onGround = true;
    }
  } else if (isSolid(grid, tileOf(x), tileOf(y)) || isSolid(grid, lastTile(x, PLAYER_WIDTH), tileOf(y))) {
    y = (tileOf(y) + 1) * TILE;
    velocityY = 0;
  }

  return {
    position: { x, y },
    velocity: { x: velocityX, y: velocityY },
    onGround,
    alive: player.alive,
    maxX: Math.max(player.maxX, x),
  };
}

export function hasFooting(grid: Grid, x: number, row: number): boolean {
  return canStandOn(grid, tileOf(x), row) || canStandOn(grid, lastTile(x, PLAYER_WIDTH), row);
}
