/**
 * Whole episodes, in AssemblyScript. `core/platform/engine.ts` and `model/agent/attempt.ts` define the rules, and this gives
 * their bits. It counts y in half pixels, so that all of the physics is in integers.
 */
import {
  AIR,
  ENEMY_SIZE,
  GRAVITY,
  GROUND,
  JUMP_HEIGHT,
  MAX_FALL_SPEED,
  PLAYER_HEIGHT,
  PLAYER_WIDTH,
  TILE,
} from '../../../../core/platform/constants';
import {
  ENEMY_ABOVE_LIMIT,
  ENEMY_HEIGHT_RANGE,
  ENEMY_RANGE,
  FOOTING_COUNT,
  HOLE_RANGE,
  SENSOR_COUNT,
  VISION_COUNT,
} from '../../model/sensors/ranges';
import * as at from '../layout';
import { act, loadClassic, placeClassic, tableLeverages } from './brain';
import { actOnFooting } from './footing';
import { loadConnections, placeGraph, unloadGraph } from './graph';
import { JUMP, LEFT, loadGenome, placeNetwork, placeSecondLayer, RIGHT } from './network';
import { field, phaseOf } from './records';
import { actOnSight, clearWindows, loadVision, placeVision } from './vision';

const TILE_SHIFT = ctz(TILE);
const ROW = 2 * TILE;
const ROW_SHIFT = TILE_SHIFT + 1;
const HEIGHT = 2 * PLAYER_HEIGHT;

export function firstFreeAddress(): usize {
  return (__heap_base + 63) & ~63;
}

let sensorSet = at.SENSORS_CLASSIC;

/** Takes memory from `address` on, which must be zero, and returns where it ends. A graph has at most `grown` neurons. */
export function placeBrain(sensors: i32, hidden: i32, second: i32, grown: i32, start: usize): usize {
  sensorSet = sensors;
  const address = placeSecondLayer(hidden, second, start);
  if (sensors === at.SENSORS_CLASSIC) return placeGraph(SENSOR_COUNT, grown, placeClassic(hidden, address));
  if (sensors === at.SENSORS_VISION) return placeGraph(VISION_COUNT, grown, placeVision(hidden, address));
  return placeGraph(FOOTING_COUNT, grown, placeNetwork(FOOTING_COUNT, hidden, address));
}

export function loadGraph(table: usize, connections: i32, hidden: i32): void {
  loadConnections(table, connections, hidden);
  if (sensorSet === at.SENSORS_CLASSIC) tableLeverages();
  else clearWindows();
}

export function loadVector(genome: usize): void {
  unloadGraph();
  if (sensorSet === at.SENSORS_CLASSIC) loadClassic(genome);
  else if (sensorSet === at.SENSORS_VISION) loadVision(genome);
  else loadGenome(genome);
}

/** Plays the loaded brain. Unless `path` is 0, it gets the player's x and y for each frame, as 32-bit floats. */
export function play(level: usize, outcome: usize, path: usize, decideEvery: i32, patience: i32, tally: bool): void {
  // The default settings get copies of the loop of their own, from which the compiler drops all that they do not need.
  if (sensorSet !== at.SENSORS_CLASSIC || path || decideEvery !== 1 || patience !== 0)
    playOut(level, outcome, path, sensorSet, decideEvery, patience, tally);
  else if (tally) inline.always(playOut(level, outcome, 0, at.SENSORS_CLASSIC, 1, 0, true));
  else inline.always(playOut(level, outcome, 0, at.SENSORS_CLASSIC, 1, 0, false));
}

function playOut(
  level: usize,
  outcome: usize,
  path: usize,
  sensors: i32,
  decideEvery: i32,
  patience: i32,
  tally: bool,
): void {
  const cells = <usize>field(level, at.LEVEL_CELLS);
  const columnBytes = field(level, at.LEVEL_COLUMN_BYTES);
  const firstEnemies = <usize>field(level, at.LEVEL_FIRST_ENEMIES);
  const runSpeed = field(level, at.LEVEL_RUN_SPEED);
  let x = field(level, at.LEVEL_START_X);
  let y = 2 * field(level, at.LEVEL_START_Y);
  let velocityY = 0;
  let onGround = field(level, at.LEVEL_STARTS_ON_GROUND) !== 0;
  let maxX = x;
  let frame = 0;
  let grounded = 0;
  let advances = 0;
  let ending = 0;
  let actions = 0;
  let untilDecision = 0;
  let progressed = 0;
  let backwards = 0;
  let jumps = 0;
  let topY = y;
  let moved = 0;

  for (;;) {
    if (path) {
      store<f32>(path + frame * 8, <f32>x);
      store<f32>(path + frame * 8, <f32>y * 0.5, 4);
    }

    // One pass over the enemies in reach finds both a touch and the nearest one ahead.
    const front = x + PLAYER_WIDTH;
    let nearestX = sensors === at.SENSORS_CLASSIC ? front + ENEMY_RANGE * TILE : front;
    let nearestDrop = 0;
    let nearestDirection = 0;
    let touched = false;
    let enemy = load<usize>(firstEnemies + (x >> TILE_SHIFT) * 4);
    for (; field(enemy, at.ENEMY_LEFT) < max(nearestX, front); enemy += at.ENEMY_FIELDS * 4) {
      const span = field(enemy, at.ENEMY_SPAN);
      const phase = phaseOf(enemy, 2 * span, frame);
      const enemyX = field(enemy, at.ENEMY_LEFT) + span - abs(span - phase);
      if (enemyX + ENEMY_SIZE <= x) continue;
      const down = 2 * field(enemy, at.ENEMY_Y) - y;
      if (enemyX < front && down < HEIGHT && down > -2 * ENEMY_SIZE) touched = true;
      const drop = down + 2 * ENEMY_SIZE - HEIGHT;
      if (enemyX < nearestX && drop >= -ENEMY_ABOVE_LIMIT * ROW) {
        nearestX = enemyX;
        nearestDrop = drop;
        nearestDirection = span === 0 ? 0 : phase < span ? 1 : -1;
      }
    }

    if (frame > 0) {
      ending = touched ? at.ENDED_ENEMY : inline.always(endingAt(level, x, y, frame));
      if (patience > 0 && ending < 0 && frame - progressed >= patience) ending = at.ENDED_TIMEOUT;
      if (ending >= 0) break;
    }

    if (decideEvery === 1 || --untilDecision <= 0) {
      untilDecision = decideEvery;
      const sensedSpeed = max(velocityY, -2 * MAX_FALL_SPEED);
      if (sensors === at.SENSORS_VISION) actions = actOnSight(level, x, y, sensedSpeed, onGround, frame);
      else if (sensors === at.SENSORS_FOOTING)
        actions = actOnFooting(level, x, y, velocityY, onGround, frame, moved, frame - progressed, maxX - x);
      else {
        const frontColumn = (front - 1) >> TILE_SHIFT;
        const frontCells = cells + frontColumn * columnBytes;
        const feet = frontCells + ((y + HEIGHT) >> ROW_SHIFT) * 4;
        const head = frontCells + (y >> ROW_SHIFT) * 4;
        const holeGap = min(max((frontColumn + load<u8>(feet, at.CELL_HOLE)) * TILE - front, 0), HOLE_RANGE * TILE);
        const headroom = min((y & (ROW - 1)) + load<u8>(head, at.CELL_CEILING) * ROW, 2 * JUMP_HEIGHT);
        actions = inline.always(
          act(
            load<u8>(feet, at.CELL_GROUND),
            i32x4(holeGap, max(nearestX - front, 0), min(nearestDrop, ENEMY_HEIGHT_RANGE * ROW), sensedSpeed),
            i32x4(i32(onGround), headroom, -nearestDirection, 0),
            // A decision that is held may be used after a landing.
            onGround || decideEvery > 1,
          ),
        );
      }
    }

    const top = cells + (y >> ROW_SHIFT) * 4;
    const bottomRow = (y + HEIGHT - 1) >> ROW_SHIFT;
    const bottom = cells + bottomRow * 4;
    moved = 0;
    if ((actions & (LEFT | RIGHT)) === RIGHT) {
      x += runSpeed;
      const column = (x + PLAYER_WIDTH - 1) >> TILE_SHIFT;
      if (isSolid(top + column * columnBytes) || isSolid(bottom + column * columnBytes))
        x = column * TILE - PLAYER_WIDTH;
      else moved = 1;
      if (x > maxX) {
        maxX = x;
        advances++;
        progressed = frame + 1;
      }
    } else if ((actions & (LEFT | RIGHT)) === LEFT) {
      if (tally) backwards += x;
      x -= runSpeed;
      const column = x >> TILE_SHIFT;
      if (isSolid(top + column * columnBytes) || isSolid(bottom + column * columnBytes)) x = (column + 1) * TILE;
      else moved = -1;
      if (tally) backwards -= x;
    }

    if (onGround && actions & JUMP) {
      velocityY = -2 * field(level, at.LEVEL_JUMP_SPEED);
      if (tally) jumps++;
    }
    velocityY = min(velocityY + <i32>(2 * GRAVITY), 2 * MAX_FALL_SPEED);
    y += velocityY;
    onGround = false;
    const left = cells + (x >> TILE_SHIFT) * columnBytes;
    const right = cells + ((x + PLAYER_WIDTH - 1) >> TILE_SHIFT) * columnBytes;
    if (velocityY > 0) {
      const row = bottomRow + 1;
      if (y + HEIGHT >= row * ROW && (load<u8>(left + row * 4) | load<u8>(right + row * 4)) !== AIR) {
        y = row * ROW - HEIGHT;
        velocityY = 0;
        onGround = true;
        grounded++;
      }
    } else {
      const row = y >> ROW_SHIFT;
      if (isSolid(left + row * 4) || isSolid(right + row * 4)) {
        y = (row + 1) * ROW;
        velocityY = 0;
      }
      if (tally) topY = min(topY, y);
    }
    frame++;
  }

  store<i32>(outcome + at.OUTCOME_ENDING * 4, ending);
  store<i32>(outcome + at.OUTCOME_FRAME * 4, frame);
  store<i32>(outcome + at.OUTCOME_X * 4, x);
  store<i32>(outcome + at.OUTCOME_Y * 4, y >> 1);
  store<i32>(outcome + at.OUTCOME_MAX_X * 4, maxX);
  store<i32>(outcome + at.OUTCOME_AIR * 4, frame - grounded);
  store<i32>(outcome + at.OUTCOME_ADVANCES * 4, advances);
  if (!tally) return;
  store<i32>(outcome + at.OUTCOME_TRAVELLED * 4, x - field(level, at.LEVEL_START_X) + 2 * backwards);
  store<i32>(outcome + at.OUTCOME_JUMPS * 4, jumps);
  store<i32>(outcome + at.OUTCOME_RISE * 4, 2 * field(level, at.LEVEL_START_Y) - topY);
}

/** The ending, other than by an enemy, or -1. */
function endingAt(level: usize, x: i32, y: i32, frame: i32): i32 {
  if (y >= 2 * field(level, at.LEVEL_BOTTOM)) return at.ENDED_HOLE;
  const reached =
    x + PLAYER_WIDTH > field(level, at.LEVEL_GOAL_LEFT) &&
    x < field(level, at.LEVEL_GOAL_RIGHT) &&
    y + HEIGHT > 2 * field(level, at.LEVEL_GOAL_TOP) &&
    y < 2 * field(level, at.LEVEL_GOAL_BOTTOM);
  if (reached) return at.ENDED_GOAL;
  return frame >= field(level, at.LEVEL_MAX_FRAMES) ? at.ENDED_TIMEOUT : -1;
}

function isSolid(cell: usize): bool {
  return load<u8>(cell, at.CELL_TILE) === GROUND;
}
