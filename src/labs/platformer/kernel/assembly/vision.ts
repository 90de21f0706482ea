/**
 * `model/vision.ts` joined to the network. A window is a set of bits. The hidden sums over the tiles are kept for as long
 * as that window stays the same, and the rest is added to them.
 */
import { ENEMY_SIZE, MAX_FALL_SPEED, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../../../core/platform/constants';
import { SIGHT_ABOVE, SIGHT_BEHIND, SIGHT_CELLS, SIGHT_SIZE, VISION_COUNT } from '../../model/sensors/ranges';
import * as at from '../layout';
import { decide, hiddenRows, loadGenome, placeNetwork, rowBytes, sumRows } from './network';
import { field, phaseOf } from './records';

const TILE_SHIFT = ctz(TILE);
const ROW_SHIFT = TILE_SHIFT + 1;
const WHOLE_COLUMN: u64 = (1 << SIGHT_SIZE) - 1;
const TERMS = memory.data(16 * (SIGHT_CELLS + 5), 16);

let tileSums: usize = 0;
let lastTiles: u64 = 0;

/** Takes memory from `address` on, which must be zero, and returns where it ends. */
export function placeVision(hidden: i32, address: usize): usize {
  tileSums = placeNetwork(VISION_COUNT, hidden, address);
  return tileSums + rowBytes;
}

export function loadVision(genome: usize): void {
  loadGenome(genome);
  lastTiles = u64.MAX_VALUE;
}

/** `y` and `velocityY` are in half pixels. */
export function actOnSight(level: usize, x: i32, y: i32, velocityY: i32, onGround: bool, frame: i32): i32 {
  const centreX = x + PLAYER_WIDTH / 2;
  const centreY = y + PLAYER_HEIGHT;
  const column = (centreX >> TILE_SHIFT) - SIGHT_BEHIND;
  const row = (centreY >> ROW_SHIFT) - SIGHT_ABOVE;

  const tiles = tilesFrom(level, column, row);
  if (tiles !== lastTiles) sumRows(tiles, tileSums);
  lastTiles = tiles;

  let term = TERMS;
  for (let left = enemiesFrom(level, column, row, frame); left; left &= left - 1) {
    term = addTerm(term, SIGHT_CELLS + <i32>ctz(left), 1);
  }
  term = addTerm(term, 2 * SIGHT_CELLS, <f64>(centreX & (TILE - 1)) / TILE);
  term = addTerm(term, 2 * SIGHT_CELLS + 1, <f64>(centreY & (2 * TILE - 1)) / (2 * TILE));
  term = addTerm(term, 2 * SIGHT_CELLS + 2, <f64>velocityY / (2 * MAX_FALL_SPEED));
  term = addTerm(term, 2 * SIGHT_CELLS + 3, f64(onGround));
  return decide(tileSums, TERMS, term);
}

function tilesFrom(level: usize, column: i32, row: i32): u64 {
  const masks = <usize>field(level, at.LEVEL_COLUMN_MASKS);
  const width = field(level, at.LEVEL_COLUMNS);
  let tiles: u64 = 0;
  for (let across = 0; across < SIGHT_SIZE; across++) {
    let seen = WHOLE_COLUMN;
    if (<u32>(column + across) < <u32>width) {
      const mask = load<u64>(masks + (column + across) * 8);
      seen &= row < 0 ? mask << -row : mask >> row;
    }
    tiles |= seen << (across * SIGHT_SIZE);
  }
  return tiles;
}

function enemiesFrom(level: usize, column: i32, row: i32, frame: i32): u64 {
  let seen: u64 = 0;
  let enemy = load<usize>(<usize>field(level, at.LEVEL_FIRST_ENEMIES) + max(column, 0) * 4);
  for (; field(enemy, at.ENEMY_LEFT) < (column + SIGHT_SIZE) * TILE; enemy += at.ENEMY_FIELDS * 4) {
    const span = field(enemy, at.ENEMY_SPAN);
    const enemyX = field(enemy, at.ENEMY_LEFT) + span - abs(span - phaseOf(enemy, 2 * span, frame));
    const across = ((enemyX + ENEMY_SIZE / 2) >> TILE_SHIFT) - column;
    const down = ((field(enemy, at.ENEMY_Y) + ENEMY_SIZE / 2) >> TILE_SHIFT) - row;
    if (<u32>across < <u32>SIGHT_SIZE && <u32>down < <u32>SIGHT_SIZE) seen |= (<u64>1) << (across * SIGHT_SIZE + down);
  }
  return seen;
}

/** Returns where the next term goes. An input of 0 adds nothing to a sum, so the next takes its place. */
function addTerm(term: usize, input: i32, value: f64): usize {
  store<f64>(term, value);
  store<usize>(term, hiddenRows + input * rowBytes, 8);
  return term + (usize(value !== 0) << 4);
}
