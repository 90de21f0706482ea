/**
 * The 11 sensors joined to the network. Most frames need no forward pass: each output's sum had a margin from 0 at the
 * last one, and while the sensors have not moved enough to use that margin up, the decision must be the same.
 */
import { JUMP_HEIGHT, MAX_FALL_SPEED, TILE } from '../../../../core/platform/constants';
import { ENEMY_HEIGHT_RANGE, ENEMY_RANGE, GROUND_PROBES, HOLE_RANGE, SENSOR_COUNT } from '../../model/sensors/ranges';
import { decideGraph, isGraph, setReading } from './graph';
import {
  addRows,
  decide,
  hiddenRows,
  holds,
  LEFT,
  leverages,
  loadGenome,
  measureLeverages,
  placeNetwork,
  RIGHT,
  rowBytes,
} from './network';

/** Sensors 4 to 10 arrive as whole amounts, with heights in half pixels. An amount over its range is the reading. */
const RANGES = memory.data<f64>([
  HOLE_RANGE * TILE,
  ENEMY_RANGE * TILE,
  2 * ENEMY_HEIGHT_RANGE * TILE,
  2 * MAX_FALL_SPEED,
  1,
  2 * JUMP_HEIGHT,
  1,
]);
const AMOUNTS = SENSOR_COUNT - GROUND_PROBES;
/** The amounts at the last forward pass. */
const LAST_AMOUNTS = memory.data(32, 16);
/** The leverage of 1 in each amount, and of each set of ground sensors. */
const AMOUNT_LEVERAGES = memory.data(16 * AMOUNTS, 16);
const GROUND_LEVERAGES = memory.data(16 << GROUND_PROBES, 16);
const TERMS = memory.data(16 * AMOUNTS, 16);

/** For each pattern of the ground sensors, the hidden sums up to and including them. */
let groundSums: usize = 0;
let lastGround = 0;
let lastActions = 0;

/** Takes memory from `address` on, which must be zero, and returns where it ends. */
export function placeClassic(hidden: i32, address: usize): usize {
  groundSums = placeNetwork(SENSOR_COUNT, hidden, address);
  return groundSums + (rowBytes << GROUND_PROBES);
}

export function loadClassic(genome: usize): void {
  loadGenome(genome);
  measureLeverages();
  memory.copy(groundSums, hiddenRows + SENSOR_COUNT * rowBytes, rowBytes);
  for (let pattern = 1; pattern < 1 << GROUND_PROBES; pattern++) {
    const last = 31 - clz(pattern);
    const rest = pattern ^ (1 << last);
    addRows(groundSums + rest * rowBytes, hiddenRows + last * rowBytes, groundSums + pattern * rowBytes);
  }
  tableLeverages();
}

/** Puts the leverages of the loaded network in the units in which the sensors arrive. */
export function tableLeverages(): void {
  for (let pattern = 1; pattern < 1 << GROUND_PROBES; pattern++) {
    const last = 31 - clz(pattern);
    const rest = pattern ^ (1 << last);
    const leverage = f32x4.add(v128.load(GROUND_LEVERAGES + rest * 16), v128.load(leverages + last * 16));
    v128.store(GROUND_LEVERAGES + pattern * 16, leverage);
  }
  for (let amount = 0; amount < AMOUNTS; amount++) {
    const range = f32x4.splat(<f32>load<f64>(RANGES + amount * 8));
    v128.store(AMOUNT_LEVERAGES + amount * 16, f32x4.div(v128.load(leverages + (GROUND_PROBES + amount) * 16), range));
  }
}

/** `ground` has a bit for each of sensors 0 to 3. `low` holds the amounts of sensors 4 to 7, and `high` of 8 to 10. */
export function act(ground: i32, low: v128, high: v128, mayJump: bool): i32 {
  // In the air the jump output does nothing, so it may be out of date.
  const needed = LEFT | RIGHT | (i32(mayJump) << 2);
  if (inline.always(holds(drift(ground, low, high), needed))) return lastActions;

  v128.store(LAST_AMOUNTS, low);
  v128.store(LAST_AMOUNTS, high, 16);
  lastGround = ground;
  lastActions = isGraph ? passGraph(ground) : passLayers(ground);
  return lastActions;
}

function passGraph(ground: i32): i32 {
  for (let probe = 0; probe < GROUND_PROBES; probe++) setReading(probe, <f64>((ground >> probe) & 1));
  for (let index = 0; index < AMOUNTS; index++) {
    setReading(GROUND_PROBES + index, <f64>load<i32>(LAST_AMOUNTS + index * 4) / load<f64>(RANGES + index * 8));
  }
  return decideGraph();
}

function passLayers(ground: i32): i32 {
  let term = TERMS;
  for (let index = 0; index < AMOUNTS; index++) {
    const amount = load<i32>(LAST_AMOUNTS + index * 4);
    store<f64>(term, <f64>amount / load<f64>(RANGES + index * 8));
    store<usize>(term, hiddenRows + (GROUND_PROBES + index) * rowBytes, 8);
    // An input of 0 adds nothing to a sum, so the next term takes its place.
    term += usize(amount !== 0) << 4;
  }
  return decide(groundSums + ground * rowBytes, TERMS, term);
}

/** The most that each output's sum can have moved since the last forward pass. */
function drift(ground: i32, low: v128, high: v128): v128 {
  const a = f32x4.convert_i32x4_s(i32x4.abs(i32x4.sub(low, v128.load(LAST_AMOUNTS))));
  const b = f32x4.convert_i32x4_s(i32x4.abs(i32x4.sub(high, v128.load(LAST_AMOUNTS, 16))));
  let first = v128.load(GROUND_LEVERAGES + (ground ^ lastGround) * 16);
  let second = f32x4.mul(v128.shuffle<f32>(a, a, 0, 0, 0, 0), v128.load(AMOUNT_LEVERAGES, 0));
  first = f32x4.add(first, f32x4.mul(v128.shuffle<f32>(a, a, 1, 1, 1, 1), v128.load(AMOUNT_LEVERAGES, 16)));
  second = f32x4.add(second, f32x4.mul(v128.shuffle<f32>(a, a, 2, 2, 2, 2), v128.load(AMOUNT_LEVERAGES, 32)));
  first = f32x4.add(first, f32x4.mul(v128.shuffle<f32>(a, a, 3, 3, 3, 3), v128.load(AMOUNT_LEVERAGES, 48)));
  second = f32x4.add(second, f32x4.mul(v128.shuffle<f32>(b, b, 0, 0, 0, 0), v128.load(AMOUNT_LEVERAGES, 64)));
  first = f32x4.add(first, f32x4.mul(v128.shuffle<f32>(b, b, 1, 1, 1, 1), v128.load(AMOUNT_LEVERAGES, 80)));
  second = f32x4.add(second, f32x4.mul(v128.shuffle<f32>(b, b, 2, 2, 2, 2), v128.load(AMOUNT_LEVERAGES, 96)));
  return f32x4.add(first, second);
}
