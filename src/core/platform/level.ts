/** Generated, drawn and imported levels are one thing: a layout of tiles, from which the enemies' patrols follow. */
import { InputError } from '../input-error';
import { clamp } from '../maths';
import type { Rect, Vec2 } from '../vec2';
import { ENEMY_SIZE, MAX_COLUMNS, MAX_ROWS, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from './constants';
import { type Enemy, placeEnemy } from './enemy';
import { canStandOn, type Grid, groundBelow, isSolid, type Speeds, USUAL_SPEEDS, type World } from './world';

export interface Cell {
  readonly column: number;
  readonly row: number;
}

/** A level as it is drawn, in tiles. */
export interface Layout extends Grid {
  readonly start: Cell;
  /** A column that counts at any height, or a place. */
  readonly goal: number | Rect;
  readonly enemies: readonly Cell[];
}

/** A level as it is played, in pixels. */
export interface Level {
  readonly world: World;
  readonly start: Vec2;
  /** In order of `patrolLeft`. */
  readonly enemies: readonly Enemy[];
}

/** A run of columns, both ends included. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** A patrol goes at most this many tiles either way. */
export const PATROL_REACH = 8;
export const MAX_ENEMIES = 4000;
const PATROL_HEADROOM = 3;
/** Rows above the grid that a goal column covers: more than a jump from the top row reaches. */
const SKY_ROWS = 8;

export function checkSize(width: number, height: number): void {
  if (width > MAX_COLUMNS || height > MAX_ROWS) {
    throw new InputError(
      `A level can be at most ${MAX_ROWS} rows by ${MAX_COLUMNS} columns, not ${height} by ${width}.`,
    );
  }
}

/** Throws an `InputError` unless the start, the goal and the enemies all have a place in the grid. */
export function checkLayout(layout: Layout): Layout {
  const { width, height, start, goal, enemies } = layout;
  checkSize(width, height);
  const outside = ({ column, row }: Cell): boolean => !(column >= 0 && column < width && row >= 0 && row < height);
  if (outside(start)) throw new InputError('The start lies outside the level.');
  if (isSolid(layout, start.column, start.row)) throw new InputError('The start lies inside the ground.');
  if (outside(typeof goal === 'number' ? { column: goal, row: 0 } : { column: goal.x, row: goal.y })) {
    throw new InputError('The goal lies outside the level.');
  }
  if (enemies.length > MAX_ENEMIES) {
    throw new InputError(`A level can have at most ${MAX_ENEMIES} enemies, not ${enemies.length}.`);
  }
  if (enemies.some(outside)) throw new InputError('An enemy lies outside the level.');
  return layout;
}

/** 2,500 frames for up to 150 columns, and in proportion for more. */
export function timeLimit(width: number): number {
  return Math.ceil((2500 * Math.max(width, 150)) / 150);
}

export function buildLevel(layout: Layout, maxFrames: number = timeLimit(layout.width)): Level {
  const { width, height, tiles, start } = layout;
  checkSize(width, height);
  const place =
    typeof layout.goal === 'number'
      ? { x: layout.goal, y: -SKY_ROWS, width: 1, height: height + SKY_ROWS }
      : layout.goal;
  const goal = { x: place.x * TILE, y: place.y * TILE, width: place.width * TILE, height: place.height * TILE };
  const enemies = layout.enemies.flatMap((cell) => patrolFrom(layout, cell) ?? []);
  return {
    world: { width, height, tiles, goal, maxFrames, ...USUAL_SPEEDS },
    start: { x: start.column * TILE + (TILE - PLAYER_WIDTH) / 2, y: (start.row + 1) * TILE - PLAYER_HEIGHT },
    enemies: enemies.sort((a, b) => a.patrolLeft - b.patrolLeft),
  };
}

/** The level for a player of other speeds. Its time limit stays. */
export function atSpeeds(level: Level, { runSpeed, jumpSpeed }: Speeds): Level {
  const { world } = level;
  if (runSpeed === world.runSpeed && jumpSpeed === world.jumpSpeed) return level;
  return { ...level, world: { ...world, runSpeed, jumpSpeed } };
}

/** Whether an enemy can walk on top of this tile: it is there, and has room above. */
export function isWalkable(grid: Grid, column: number, groundRow: number): boolean {
  for (let up = 1; up <= PATROL_HEADROOM; up++) if (isSolid(grid, column, groundRow - up)) return false;
  return canStandOn(grid, column, groundRow);
}

/** The stretch around a tile. It ends at a wall, a drop, or a low ceiling. */
export function stretchAround(grid: Grid, column: number, groundRow: number): Stretch {
  let from = column;
  let to = column;
  if (isWalkable(grid, column, groundRow)) {
    while (isWalkable(grid, from - 1, groundRow)) from--;
    while (isWalkable(grid, to + 1, groundRow)) to++;
  }
  return { from, to };
}

/** The enemy drawn at `cell`, dropped to the ground. Null if it would fall into a pit or onto the start. */
export function patrolFrom(layout: Layout, { column, row }: Cell): Enemy | null {
  const groundRow = groundBelow(layout, column, row + 1);
  if (groundRow === null) return null;
  let { from, to } = stretchAround(layout, column, groundRow);

  // The start ends a stretch as a wall does.
  const { start } = layout;
  if (groundBelow(layout, start.column, start.row + 1) === groundRow) {
    if (start.column === column) return null;
    if (start.column < column) from = Math.max(from, start.column + 1);
    else to = Math.min(to, start.column - 1);
  }

  const hasRoom = to - from >= 2;
  const left = hasRoom ? Math.max(from + 1, column - PATROL_REACH) : column;
  const right = hasRoom ? Math.min(to - 1, column + PATROL_REACH) : column;
  const centred = (tile: number): number => tile * TILE + (TILE - ENEMY_SIZE) / 2;
  const x = centred(clamp(column, left, right));
  return placeEnemy(x, groundRow * TILE - ENEMY_SIZE, -1, centred(left), centred(right));
}
