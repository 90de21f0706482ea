/** `model/brain.ts` and `core/neural/network.ts`, a lane at a time, since no two networks have one shape. */
import { FRAMES_PER_SECOND, FULL_SPEED, MUSCLE_RANGE, SUBSTEP_SECONDS } from '../../model/physics/constants';
import {
  AIM,
  BODY_LENGTH,
  CENTRE_X,
  CENTRE_Y,
  CLOCK,
  CLOCK_SPEED,
  DAZED_UNTIL,
  DRAWN_Y,
  FRAMES,
  MOVE_X,
  MOVE_Y,
  NEURONS,
  RECORD,
  REST,
  SOURCES,
  START_Y,
  STARTS,
  TILT_FROM,
  TILT_TO,
  TILT_X,
  TILT_Y,
  TOUCHING,
  WEIGHTS,
  X,
  Y,
} from '../layout';
import { afloat, bones, hinges, joints, muscles, weightedMean } from './batch';
import { heightAt, levelAt, onCourse } from './course';
import { addressIn, rowsOf } from './lanes';

let hertz = 0;
let tiltSense = false;
let speedSense = false;
/** The address of the values of a network's nodes, which the lanes take turns with. */
let values = 0;
/** Where the list of `PROBES` begins and ends. It is empty without `groundSense`. */
let probes = 0;
let probesEnd = 0;
let fullRise: f64 = 0;

export function setBrain(rate: i32, tilt: bool, speed: bool, valuesAt: i32): void {
  hertz = rate;
  tiltSense = tilt;
  speedSense = speed;
  values = valuesAt;
}

export function setProbes(first: i32, count: i32, rise: f64): void {
  probes = first;
  probesEnd = first + 8 * count;
  fullRise = rise;
}

/** Each brain whose turn it is gives its orders. */
export function decide(count: i32): void {
  let due = 0;
  // The clocks come first, so that their long chains of divisions overlap.
  for (let lane = 0; lane < count; lane++) {
    const frame = load<f64>(8 * lane, FRAMES);
    if ((i32(frame) * hertz) % FRAMES_PER_SECOND >= hertz || frame < load<f64>(8 * lane, DAZED_UNTIL)) continue;
    store<f64>(8 * lane, sinTurns((load<f64>(8 * lane, CLOCK_SPEED) * frame) / FRAMES_PER_SECOND), CLOCK);
    due |= 1 << lane;
  }
  for (; due !== 0; due &= due - 1) {
    const lane = 8 * ctz(due);
    command(lane, activate(lane, sense(lane)));
  }
}

/** Gives the address after the last sense. */
function sense(lane: i32): i32 {
  let next = put(put(values, load<f64>(lane, CLOCK)), 1);
  if (tiltSense) {
    const a = addressIn(lane + TILT_FROM) + lane;
    const b = addressIn(lane + TILT_TO) + lane;
    const x = load<f64>(lane, TILT_X);
    const y = load<f64>(lane, TILT_Y);
    const cross = x * (load<f64>(b, Y) - load<f64>(a, Y)) - y * (load<f64>(b, X) - load<f64>(a, X));
    next = put(next, unit(cross / (x * x + y * y)));
  }
  if (speedSense) {
    next = put(next, unit(f64x2.extract_lane(weightedMean(MOVE_X + lane), 0) / SUBSTEP_SECONDS / FULL_SPEED));
    next = put(next, unit(f64x2.extract_lane(weightedMean(MOVE_Y + lane), 0) / SUBSTEP_SECONDS / FULL_SPEED));
  }
  const size = load<f64>(lane, BODY_LENGTH);
  const centre = load<f64>(lane, CENTRE_X);
  for (let probe = probes; probe < probesEnd; probe += 8) {
    const rise = onCourse ? heightAt(lane, centre + load<f64>(probe) * size) - levelAt(lane, centre) : 0;
    next = put(next, unit(rise / (fullRise * size)));
  }
  const drift = afloat ? load<f64>(lane, CENTRE_Y) - load<f64>(lane, START_Y) : 0;
  const scale = 4 / size;
  for (let joint = joints; joint < bones; joint += RECORD) {
    const at = rowsOf(joint) + lane;
    const level = onCourse ? inline.always(levelAt(lane, load<f64>(at, X))) : drift;
    next = put(next, f64(load<i32>(at, TOUCHING) & 1));
    next = put(next, unit((load<f64>(at, Y) - level - load<f64>(at, DRAWN_Y)) * scale));
  }
  return next;
}

/** Fills in the values from `first` on, and gives the address after the last. */
function activate(lane: i32, first: i32): i32 {
  const starts = addressIn(lane + STARTS);
  const sources = addressIn(lane + SOURCES);
  const weights = addressIn(lane + WEIGHTS);
  const neurons = addressIn(lane + NEURONS);
  const known = values;
  for (let neuron = 0, connection = 0; neuron < neurons; neuron++) {
    let total: f64 = 0;
    for (const end = load<i32>(starts + 4 * neuron, 4); connection < end; connection++)
      total += load<f64>(known + 8 * load<i32>(sources + 4 * connection)) * load<f64>(weights + 8 * connection);
    store<f64>(first + 8 * neuron, total / Math.sqrt(1 + total * total));
  }
  return first + 8 * neurons;
}

/** The outputs are the last values before `end`. */
function command(lane: i32, end: i32): void {
  for (let muscle = hinges - RECORD, output = end - 8; muscle >= muscles; muscle -= RECORD, output -= 8) {
    const at = rowsOf(muscle) + lane;
    store<f64>(at, load<f64>(at, REST) * (1 - MUSCLE_RANGE * load<f64>(output)), AIM);
  }
}

/** As in `core/maths.ts`. */
function sinTurns(turns: f64): f64 {
  const near = turns - Math.round(turns);
  const x = 2 * Math.PI * (Math.abs(near) > 0.25 ? copysign<f64>(0.5, near) - near : near);
  let series: f64 = 1;
  for (let term: f64 = 20; term > 0; term -= 2) series = 1 - (series * x * x) / (term * (term + 1));
  return x * series;
}

function put(address: i32, value: f64): i32 {
  store<f64>(address, value);
  return address + 8;
}

function unit(value: f64): f64 {
  return value < -1 ? -1 : value > 1 ? 1 : value;
}
