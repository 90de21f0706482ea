/**
 * `model/sensors/vision.ts` joined to the network. A window is a set of bits. A vector's hidden sums over the tiles are kept
 * for as long as that window stays the same, and the rest is added to them. A graph skips passes, as in `brain.ts`.
 */
import { ENEMY_SIZE, MAX_FALL_SPEED, PLAYER_HEIGHT, PLAYER_WIDTH, TILE } from '../../../../core/platform/constants';
import { SIGHT_ABOVE, SIGHT_BEHIND, SIGHT_CELLS, SIGHT_SIZE, VISION_COUNT } from '../../model/sensors/ranges';
import * as at from '../layout';
import { decideGraph, isGraph, readingOf, setReading } from './graph';
import {
  decide,
  hiddenRows,
  holds,
  JUMP,
  LEFT,
  leverages,
  loadGenome,
  placeNetwork,
  RIGHT,
  rowBytes,
  sumRows,
} from './network';
import { field, phaseOf } from './records';

const TILE_SHIFT = ctz(TILE);
const ROW_SHIFT = TILE_SHIFT + 1;
const WHOLE_COLUMN: u64 = (1 << SIGHT_SIZE) - 1;
const TERMS = memory.data(16 * (SIGHT_CELLS + 5), 16);
/** The sensors that follow the two windows. */
const OWN_COUNT = VISION_COUNT - 2 * SIGHT_CELLS;
const OWN_READINGS = memory.data(8 * OWN_COUNT, 16);

let tileSums: usize = 0;
// As at the last forward pass.
let lastTiles: u64 = 0;
let lastEnemies: u64 = 0;
let lastActions = 0;

/** Takes memory from `address` on, which must be zero, and returns where it ends. */
export function placeVision(hidden: i32, address: usize): usize {
  tileSums = placeNetwork(VISION_COUNT, hidden, address);
  return tileSums + rowBytes;
}

export function loadVision(genome: usize): void {
  loadGenome(genome);
  lastTiles = u64.MAX_VALUE;
}

/** For a graph whose sensors all read 0. */
export function clearWindows(): void {
  lastTiles = 0;
  lastEnemies = 0;
}

/** `y` and `velocityY` are in half pixels. */
export function actOnSight(level: usize, x: i32, y: i32, velocityY: i32, onGround: bool, frame: i32): i32 {
  const centreX = x + PLAYER_WIDTH / 2;
  const centreY = y + PLAYER_HEIGHT;
  const column = (centreX >> TILE_SHIFT) - SIGHT_BEHIND;
  const row = (centreY >> ROW_SHIFT) - SIGHT_ABOVE;

  const tiles = tilesFrom(level, column, row);
  const enemies = enemiesFrom(level, column, row, frame);
  store<f64>(OWN_READINGS, <f64>(centreX & (TILE - 1)) / TILE);
  store<f64>(OWN_READINGS, <f64>(centreY & (2 * TILE - 1)) / (2 * TILE), 8);
  store<f64>(OWN_READINGS, <f64>velocityY / (2 * MAX_FALL_SPEED), 16);
  store<f64>(OWN_READINGS, f64(onGround), 24);
  return isGraph ? passGraph(tiles, enemies) : passLayers(tiles, enemies);
}

function passGraph(tiles: u64, enemies: u64): i32 {
  let drift = f32x4.add(leverageOf(tiles ^ lastTiles, 0), leverageOf(enemies ^ lastEnemies, SIGHT_CELLS));
  for (let own = 0; own < OWN_COUNT; own++) {
    const change = <f32>abs(load<f64>(OWN_READINGS + own * 8) - readingOf(2 * SIGHT_CELLS + own));
    drift = f32x4.add(drift, f32x4.mul(f32x4.splat(change), v128.load(leverages + (2 * SIGHT_CELLS + own) * 16)));
  }
  if (holds(drift, LEFT | RIGHT | JUMP)) return lastActions;

  setWindow(tiles, lastTiles, 0);
  setWindow(enemies, lastEnemies, SIGHT_CELLS);
  for (let own = 0; own < OWN_COUNT; own++) setReading(2 * SIGHT_CELLS + own, load<f64>(OWN_READINGS + own * 8));
  lastTiles = tiles;
  lastEnemies = enemies;
  lastActions = decideGraph();
  return lastActions;
}

/** Of some cells of the window whose first input is given. */
function leverageOf(cells: u64, input: i32): v128 {
  let total = f32x4.splat(0);
  for (let left = cells; left; left &= left - 1) {
    total = f32x4.add(total, v128.load(leverages + (input + <i32>ctz(left)) * 16));
  }
  return total;
}

function setWindow(cells: u64, before: u64, input: i32): void {
  for (let left = cells ^ before; left; left &= left - 1) {
    setReading(input + <i32>ctz(left), <f64>(<i32>(cells >> ctz(left)) & 1));
  }
}

function passLayers(tiles: u64, enemies: u64): i32 {
  if (tiles !== lastTiles) sumRows(tiles, tileSums);
  lastTiles = tiles;

  let term = TERMS;
  for (let left = enemies; left; left &= left - 1) term = addTerm(term, SIGHT_CELLS + <i32>ctz(left), 1);
  for (let own = 0; own < OWN_COUNT; own++)
    term = addTerm(term, 2 * SIGHT_CELLS + own, load<f64>(OWN_READINGS + own * 8));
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
