/** Short pieces of level around a champion's failures. A frame spent there teaches far more than one on an easy stretch. */
import { PLAYER_HEIGHT, TILE } from '../../../../core/platform/constants';
import { type Enemy, placeEnemy } from '../../../../core/platform/enemy';
import type { Level } from '../../../../core/platform/level';
import { hasFooting } from '../../../../core/platform/player';
import { tileOf } from '../../../../core/platform/world';
import { integer, type Rng } from '../../../../core/rng';
import { VIEW_COLUMNS } from '../sensors/ranges';

/** Where a piece starts, as the failed attempt stood there, and the column of its goal. */
export type Cut = readonly [x: number, groundRow: number, frame: number, goalColumn: number];

/** A hard case is a level's seed and then a cut. */
export const CASE_NUMBERS = 5;
/**
 * The latest so many failures are kept to draw pieces from. Where a champion fails, nearly any other habit does better, so
 * on its own failures alone it unlearns all that it knows. Older ones, which it now passes, hold it to that.
 */
export const KEPT_CASES = 2048;

/** A piece's time limit is short, so that the bonus for speed counts. */
const FRAMES_A_COLUMN = 12;

/** The first frame on which a path is furthest to the right. */
export function furthestFrame(path: Float32Array): number {
  let furthest = 0;
  for (let frame = 1; 2 * frame < path.length; frame++) if (path[2 * frame] > path[2 * furthest]) furthest = frame;
  return furthest;
}

/**
 * From a footing up to `reach` tiles before the furthest point of this path, to twice as many after it. One in four starts
 * up to four times as far back, since the mistake may have been to take the low road.
 */
export function cutAround({ world }: Level, path: Float32Array, reach: number, rng: Rng): Cut {
  const furthest = furthestFrame(path);
  const latest = path[2 * furthest] - integer(rng, TILE, (rng() < 0.25 ? 4 : 1) * reach * TILE);
  const rowAt = (frame: number): number => (path[2 * frame + 1] + PLAYER_HEIGHT) / TILE;
  const stands = (frame: number): boolean =>
    Number.isInteger(rowAt(frame)) && hasFooting(world, path[2 * frame], rowAt(frame));
  let frame = furthest;
  while (frame > 0 && !(path[2 * frame] <= latest && stands(frame))) frame--;
  return [path[2 * frame], rowAt(frame), frame, tileOf(path[2 * furthest]) + 2 * reach];
}

/** A level's first tiles. */
export function openingOf({ start }: Level, reach: number): Cut {
  return [start.x, (start.y + PLAYER_HEIGHT) / TILE, 0, tileOf(start.x) + 3 * reach];
}

/** It has all the columns that an agent sees on its way, and the enemies as they were on the cut's frame. */
export function pieceOf({ world, enemies }: Level, [x, groundRow, frame, goalColumn]: Cut): Level {
  const from = Math.max(Math.min(tileOf(x), world.width - 1) - VIEW_COLUMNS, 0);
  const goalX = Math.min(goalColumn * TILE, world.goal.x);
  const width = Math.min(Math.max(tileOf(goalX), from) + VIEW_COLUMNS, world.width) - from;
  const tiles = new Uint8Array(width * world.height);
  for (let row = 0; row < world.height; row++) {
    tiles.set(world.tiles.subarray(row * world.width + from, row * world.width + from + width), row * width);
  }
  const shift = from * TILE;
  return {
    world: { ...world, width, tiles, goal: { ...world.goal, x: goalX - shift }, maxFrames: FRAMES_A_COLUMN * width },
    start: { x: x - shift, y: groundRow * TILE - PLAYER_HEIGHT },
    enemies: enemies
      .filter(({ patrolLeft, patrolRight }) => patrolRight >= shift && patrolLeft < shift + width * TILE)
      .map((enemy) => later(enemy, frame, shift)),
  };
}

function later({ position, direction, patrolLeft, patrolRight }: Enemy, frames: number, shift: number): Enemy {
  const span = patrolRight - patrolLeft;
  const along = position.x - patrolLeft;
  const phase = ((direction < 0 ? 2 * span - along : along) + frames) % (2 * span) || 0;
  const x = patrolRight - Math.abs(span - phase);
  return placeEnemy(x - shift, position.y, phase < span ? 1 : -1, patrolLeft - shift, patrolRight - shift);
}
