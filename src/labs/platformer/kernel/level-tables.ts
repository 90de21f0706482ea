/** Writes a level into the kernel's memory, with all that the sensors can know from the tiles worked out beforehand. */
import { AIR, ENEMY_SIZE, GROUND, TILE } from '../../../core/platform/constants';
import type { Level } from '../../../core/platform/level';
import { spawnPlayer } from '../../../core/platform/player';
import { tileAt, type World } from '../../../core/platform/world';
import { GROUND_PROBES, HEADROOM_COLUMNS, HOLE_RANGE } from '../model/sensors/ranges';
import * as at from './layout';

const OUT_OF_REACH = 0x3fffffff;
/** More free rows than the sensor for headroom reaches. */
const OPEN_SKY = 5;

export function levelBytes({ world, enemies }: Level): number {
  return (
    4 * (at.LEVEL_FIELDS + at.ENEMY_FIELDS * (enemies.length + 1) + 5 * world.width + (world.width + 2) * rowsOf(world))
  );
}

/** Fills `levelBytes(level)` bytes from `address` on. Only the `classic` sensors read more of a cell than its tile. */
export function writeLevel(memory: ArrayBuffer, address: number, level: Level, classic: boolean): void {
  const { world, start, enemies } = level;
  const enemyList = address + 4 * at.LEVEL_FIELDS;
  const firstEnemies = enemyList + 4 * at.ENEMY_FIELDS * (enemies.length + 1);
  const columnMasks = firstEnemies + 4 * world.width;
  const cells = columnMasks + 16 * world.width;

  const record = new Int32Array(memory, address, at.LEVEL_FIELDS);
  record[at.LEVEL_CELLS] = cells + 4 * (rowsOf(world) + at.ROWS_ABOVE);
  record[at.LEVEL_COLUMN_BYTES] = 4 * rowsOf(world);
  record[at.LEVEL_FIRST_ENEMIES] = firstEnemies;
  record[at.LEVEL_START_X] = start.x;
  record[at.LEVEL_START_Y] = start.y;
  record[at.LEVEL_STARTS_ON_GROUND] = Number(spawnPlayer(world, start).onGround);
  record[at.LEVEL_BOTTOM] = world.height * TILE;
  record[at.LEVEL_GOAL_LEFT] = world.goal.x;
  record[at.LEVEL_GOAL_RIGHT] = world.goal.x + world.goal.width;
  record[at.LEVEL_GOAL_TOP] = world.goal.y;
  record[at.LEVEL_GOAL_BOTTOM] = world.goal.y + world.goal.height;
  record[at.LEVEL_MAX_FRAMES] = world.maxFrames;
  record[at.LEVEL_RUN_SPEED] = world.runSpeed;
  record[at.LEVEL_JUMP_SPEED] = world.jumpSpeed;
  record[at.LEVEL_COLUMNS] = world.width;
  record[at.LEVEL_COLUMN_MASKS] = columnMasks;

  const list = new Int32Array(memory, enemyList, at.ENEMY_FIELDS * (enemies.length + 1));
  enemies.forEach(({ position, direction, patrolLeft, patrolRight }, index) => {
    const span = patrolRight - patrolLeft;
    const along = position.x - patrolLeft;
    list[at.ENEMY_FIELDS * index + at.ENEMY_LEFT] = patrolLeft;
    list[at.ENEMY_FIELDS * index + at.ENEMY_SPAN] = span;
    list[at.ENEMY_FIELDS * index + at.ENEMY_PHASE] = direction < 0 ? 2 * span - along : along;
    list[at.ENEMY_FIELDS * index + at.ENEMY_Y] = position.y;
  });
  list[at.ENEMY_FIELDS * enemies.length + at.ENEMY_LEFT] = OUT_OF_REACH;

  const firsts = new Int32Array(memory, firstEnemies, world.width);
  for (let column = 0, first = 0; column < world.width; column++) {
    while (first < enemies.length && enemies[first].patrolRight + ENEMY_SIZE <= column * TILE) first++;
    firsts[column] = enemyList + 4 * at.ENEMY_FIELDS * first;
  }

  const masks = new Int32Array(memory, columnMasks, 4 * world.width).fill(0);
  for (let row = 0; row < world.height; row++) {
    for (let column = 0; column < world.width; column++) {
      const tile = world.tiles[row * world.width + column];
      if (tile !== AIR) masks[2 * column + (row >> 5)] |= 1 << (row & 31);
      if (tile === GROUND) masks[2 * (world.width + column) + (row >> 5)] |= 1 << (row & 31);
    }
  }

  (classic ? writeCells : writeTiles)(new Uint8Array(memory, cells, 4 * (world.width + 2) * rowsOf(world)), world);
}

function writeTiles(cells: Uint8Array, world: World): void {
  const { width, height, tiles } = world;
  const columnBytes = 4 * rowsOf(world);
  cells.fill(GROUND).fill(AIR, columnBytes, -columnBytes);
  for (let column = 0; column < width; column++) {
    const top = (column + 1) * columnBytes + 4 * at.ROWS_ABOVE + at.CELL_TILE;
    for (let row = 0; row < height; row++) cells[top + 4 * row] = tiles[row * width + column];
  }
}

function rowsOf(world: World): number {
  return at.ROWS_ABOVE + world.height + at.ROWS_BELOW;
}

// Column by column from the right wall to the left one, since each cell builds on the one to its right.
function writeCells(cells: Uint8Array, world: World): void {
  const rows = rowsOf(world);
  const cellAt = (column: number, row: number): number => 4 * ((column + 1) * rows + row);
  // For each row: a bit for each column from here on that has ground below it, and the free rows above it in each.
  const ground = new Int32Array(rows);
  const ceilings = Array.from({ length: HEADROOM_COLUMNS }, () => new Uint8Array(rows).fill(OPEN_SKY));

  for (let column = world.width; column >= -1; column--) {
    const isWall = column === world.width;
    const ceiling = ceilings[(column + HEADROOM_COLUMNS) % HEADROOM_COLUMNS];
    let lowestGround = -1;
    for (let row = 0, free = OPEN_SKY; row < rows; row++) {
      const tile = tileAt(world, column, row - at.ROWS_ABOVE);
      cells[cellAt(column, row) + at.CELL_TILE] = tile;
      if (!isWall) ceiling[row] = free;
      free = tile === GROUND ? 0 : Math.min(free + 1, OPEN_SKY);
      if (tile !== AIR && row < at.ROWS_ABOVE + world.height) lowestGround = row;
    }
    for (let row = 0; row < rows; row++) {
      const here = Number(row <= lowestGround);
      ground[row] = isWall ? -here : (ground[row] << 1) | here;
      const holes = ~ground[row] | (1 << (HOLE_RANGE + 1));
      let free = OPEN_SKY;
      for (const rowsFree of ceilings) free = Math.min(free, rowsFree[row]);
      cells[cellAt(column, row) + at.CELL_GROUND] = (ground[row] >> 1) & ((1 << GROUND_PROBES) - 1);
      cells[cellAt(column, row) + at.CELL_HOLE] = 31 - Math.clz32(holes & -holes);
      cells[cellAt(column, row) + at.CELL_CEILING] = free;
    }
  }
}
