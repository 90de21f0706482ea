/** What `model/trial.ts` and `model/measures.ts` count after each frame. */
import { DAZE_FRAMES, GAP_FALL } from '../../model/physics/constants';
import {
  AIR,
  CARRIAGE,
  CENTRE_X,
  CENTRE_Y,
  DAZED_UNTIL,
  EFFORT,
  ENERGY,
  FELL,
  FRAMES,
  HEIGHT,
  HOPS,
  IN_GAP,
  IS_FOOT,
  IS_HEAD,
  PULL,
  RECORD,
  SCRAPES,
  SCRAPING,
  SPREAD,
  START_SPREAD,
  START_Y,
  TOP_Y,
  TOUCHING,
  X,
  Y,
} from '../layout';
import { afloat, bones, cap, hinges, joints, muscles, weightedMean, width } from './batch';
import { isGapAt, levelAt, onCourse } from './course';
import { add, both, div, dot, increase, only, PAIR, rowsOf, sub, x, y } from './lanes';

let trialFrames: f64 = 0;
let headRule = false;
let hardLanding = false;
let countsEnergy = false;

export function setRules(frames: f64, head: bool, landing: bool, energy: bool): void {
  trialFrames = frames;
  headRule = head;
  hardLanding = landing;
  countsEnergy = energy;
}

/** Gives a bit for each lane whose trial is over. */
export function advanceTally(): i32 {
  const zero = both(0);
  const one = both(1);
  let over = 0;
  for (let lanes = 0; lanes < width; lanes += PAIR) {
    let contact = zero;
    let scrapes = zero;
    let fell = v128.load(lanes, FELL);
    for (let joint = joints; joint < bones; joint += RECORD) {
      const touching = only(v128.load(rowsOf(joint) + lanes, TOUCHING), one);
      contact = v128.or(contact, touching);
      if (!load<bool>(joint, IS_FOOT)) scrapes = add(scrapes, touching);
      if (load<bool>(joint, IS_HEAD)) fell = v128.or(fell, touching);
    }
    const frame = v128.load(lanes, FRAMES);
    if (hardLanding) {
      const dazed = only(f64x2.gt(scrapes, v128.load(lanes, SCRAPES)), f64x2.gt(frame, zero));
      const until = v128.bitselect(add(frame, both(DAZE_FRAMES)), v128.load(lanes, DAZED_UNTIL), dazed);
      v128.store(lanes, until, DAZED_UNTIL);
    }
    const centreX = weightedMean(X + lanes);
    const centreY = weightedMean(Y + lanes);
    let height = centreY;
    if (onCourse) {
      height = f64x2(
        heightOver(lanes, f64x2.extract_lane(centreX, 0), f64x2.extract_lane(centreY, 0)),
        heightOver(lanes + 8, f64x2.extract_lane(centreX, 1), f64x2.extract_lane(centreY, 1)),
      );
    }
    const rise = f64x2.pmin(sub(centreY, v128.load(lanes, CENTRE_Y)), sub(height, v128.load(lanes, HEIGHT)));
    const flying = f64x2.eq(contact, zero);
    increase(HOPS + lanes, only(only(flying, f64x2.gt(rise, zero)), rise));
    increase(AIR + lanes, only(flying, one));
    increase(SCRAPING + lanes, f64x2.pmin(scrapes, one));
    increase(CARRIAGE + lanes, div(height, v128.load(lanes, START_Y)));
    increase(FRAMES + lanes, one);
    v128.store(lanes, f64x2.pmax(v128.load(lanes, TOP_Y), height), TOP_Y);
    v128.store(lanes, height, HEIGHT);
    v128.store(lanes, scrapes, SCRAPES);
    v128.store(lanes, fell, FELL);
    v128.store(lanes, centreX, CENTRE_X);
    v128.store(lanes, centreY, CENTRE_Y);
    if (countsEnergy) countEnergy(lanes);
    if (afloat) countStroke(lanes, centreX, centreY);

    let ended = v128.or(f64x2.ge(add(frame, one), both(trialFrames)), f64x2.eq(v128.load(lanes, IN_GAP), one));
    if (headRule) ended = v128.or(ended, f64x2.eq(fell, one));
    over |= i64x2.bitmask(ended) << (lanes >> 3);
  }
  return over;
}

/** The height of a point over the course. It notes whether that is down in a gap. */
function heightOver(lane: i32, pointX: f64, pointY: f64): f64 {
  const height = pointY - levelAt(lane, pointX);
  store<f64>(lane, height < -GAP_FALL && isGapAt(lane, pointX) ? 1 : 0, IN_GAP);
  return height;
}

function countEnergy(lanes: i32): void {
  let force = both(0);
  for (let muscle = muscles; muscle < hinges; muscle += RECORD) force = add(force, tensionOf(muscle, lanes));
  increase(ENERGY + lanes, div(force, both(max((hinges - muscles) / RECORD, 1))));
}

function countStroke(lanes: i32, centreX: v128, centreY: v128): void {
  const count = both((hinges - muscles) / RECORD);
  for (let muscle = muscles; muscle < hinges; muscle += RECORD)
    increase(EFFORT + lanes, div(tensionOf(muscle, lanes), count));
  let squares = both(0);
  for (let joint = joints; joint < bones; joint += RECORD) {
    const dx = sub(x(rowsOf(joint) + lanes), centreX);
    const dy = sub(y(rowsOf(joint) + lanes), centreY);
    squares = add(squares, dot(dx, dy, dx, dy));
  }
  increase(SPREAD + lanes, div(f64x2.sqrt(squares), v128.load(lanes, START_SPREAD)));
}

/** Without its sign. */
function tensionOf(muscle: i32, lanes: i32): v128 {
  return f64x2.abs(div(v128.load(rowsOf(muscle) + lanes, PULL), both(cap)));
}
