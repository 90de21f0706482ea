/**
 * `model/physics/ground.ts`. Joints meet the piece below them in vectors. What is rare, a joint that passes to another piece or
 * a bone on a corner, is done a lane at a time.
 */
import {
  BONE_REACH,
  BONE_RECOVERY,
  FACE_SKIN,
  LANDING_GAP,
  SUBSTEP_SECONDS,
  SUBSTEPS,
} from '../../model/physics/constants';
import {
  BRAKING,
  FRAMES,
  IMPACT,
  INVERSE_MASSES,
  IS_FOOT,
  JOINT_ROWS,
  JOINTS,
  LEFT,
  MOVE_X,
  MOVE_Y,
  NEAR,
  NEAR_A,
  NEAR_B,
  NEAR_BONE,
  NEAR_CORNER,
  NORMAL_X,
  NORMAL_Y,
  OFFSET,
  RECORD,
  RIGHT,
  ROW,
  TOUCHING,
  X,
  Y,
} from '../layout';
import { bones, footFriction, joints, muscles, otherFriction, width } from './batch';
import { cornerAfter, PIECE, pieceAt } from './course';
import { add, both, div, dot, endOf, moveX, moveY, mul, only, PAIR, rowsOf, setMove, sub, within, x, y } from './lanes';

/** Where the list of this frame's near pairs begins and ends. It holds those of all lanes. */
let near = 0;
let nearEnd = 0;

export function setNear(address: i32): void {
  near = address;
}

/** The joints of a trial that has just begun learn which piece is below them. */
export function findPieces(): void {
  for (let lane = 0; lane < width; lane += 8) {
    if (load<f64>(lane, FRAMES) > 0) continue;
    for (let joint = joints; joint < bones; joint += RECORD) notePiece(lane, rowsOf(joint) + lane);
  }
}

export function findNear(): void {
  let pair = near;
  for (let bone = bones; bone < muscles; bone += RECORD) {
    for (let lanes = 0; lanes < width; lanes += PAIR) {
      const a = endOf(bone, 0) + lanes;
      const b = endOf(bone, 1) + lanes;
      const speedA = add(f64x2.abs(moveX(a)), f64x2.abs(moveY(a)));
      const speedB = add(f64x2.abs(moveX(b)), f64x2.abs(moveY(b)));
      const reach = add(both(BONE_REACH), mul(both(SUBSTEPS), f64x2.pmax(speedA, speedB)));
      const left = sub(f64x2.pmin(x(a), x(b)), reach);
      const right = add(f64x2.pmax(x(a), x(b)), reach);
      const bottom = sub(f64x2.pmin(y(a), y(b)), reach);
      pair = inline.always(listCorners(pair, bone, lanes, first(left), first(right), first(bottom)));
      pair = inline.always(listCorners(pair, bone, lanes + 8, second(left), second(right), second(bottom)));
    }
  }
  nearEnd = pair;
}

/** Adds to the list from `end`, and gives its new end. */
function listCorners(end: i32, bone: i32, lane: i32, left: f64, right: f64, bottom: f64): i32 {
  let pair = end;
  for (let corner = inline.always(cornerAfter(lane, left)); load<f64>(corner) < right; corner += 16) {
    if (!(load<f64>(corner, 8) > bottom)) continue;
    store<i32>(pair, endOf(bone, 0) + lane, NEAR_A);
    store<i32>(pair, endOf(bone, 1) + lane, NEAR_B);
    store<i32>(pair, corner, NEAR_CORNER);
    store<i32>(pair, bone, NEAR_BONE);
    pair += NEAR;
  }
  return pair;
}

export function restBones(): void {
  for (let pair = near; pair < nearEnd; pair += NEAR) {
    const a = load<i32>(pair, NEAR_A);
    const b = load<i32>(pair, NEAR_B);
    const corner = load<i32>(pair, NEAR_CORNER);
    const ax = nextX(a) - load<f64>(corner);
    const bx = nextX(b) - load<f64>(corner);
    const ay = nextY(a) - load<f64>(corner, 8);
    const by = nextY(b) - load<f64>(corner, 8);
    const side = copysign<f64>(1, -ax);
    const under = side * (ax * by - ay * bx);
    // One branch, and seldom taken, where each test alone would be a guess.
    if ((i32(ax * bx < 0) & i32(under > 0)) === 0) continue;

    const dx = bx - ax;
    const dy = by - ay;
    const scale = 1 / Math.sqrt(dx * dx + dy * dy);
    const nx = -side * dy * scale;
    const ny = side * dx * scale;
    const depth = under * scale;
    const toB = clamp(-(ax * dx + ay * dy) * scale * scale, 0, 1);
    const toA = 1 - toB;
    const ux = toA * load<f64>(a, MOVE_X) + toB * load<f64>(b, MOVE_X);
    const uy = toA * load<f64>(a, MOVE_Y) + toB * load<f64>(b, MOVE_Y);
    const approach = -(nx * ux + ny * uy);
    const lift = Math.min(depth, approach + BONE_RECOVERY * (depth - approach));
    if (lift <= 0) continue;
    const grip = lift * inline.always(touch(toB > 0.5 ? b : a, depth, approach));
    const slip = clamp(ny * ux - nx * uy, -grip, grip);
    const wa = load<f64>(load<i32>(pair, NEAR_BONE), INVERSE_MASSES);
    const wb = load<f64>(load<i32>(pair, NEAR_BONE), INVERSE_MASSES + 8);
    const weight = 1 / (toA * toA * wa + toB * toB * wb);
    const px = (lift * nx - slip * ny) * weight;
    const py = (lift * ny + slip * nx) * weight;
    inline.always(nudge(a, toA * wa * px, toA * wa * py));
    inline.always(nudge(b, toB * wb * px, toB * wb * py));
  }
}

export function moveOnGround(): void {
  const end = width;
  for (let joint = joints; joint < bones; joint += RECORD) {
    const own = rowsOf(joint);
    const isFoot = load<bool>(joint, IS_FOOT);
    const friction = both(isFoot ? footFriction : otherFriction);
    /** A bit for each lane in which this joint leaves its piece. */
    let leaving = 0;
    for (let lanes = 0; lanes < end; lanes += PAIR) {
      const at = own + lanes;
      const nx = v128.load(at, NORMAL_X);
      const ny = v128.load(at, NORMAL_Y);
      let toX = add(x(at), moveX(at));
      let toY = add(y(at), moveY(at));
      const below = sub(sub(v128.load(at, OFFSET), mul(nx, toX)), mul(ny, toY));
      const touches = f64x2.gt(below, both(0));
      if (isFoot || v128.any_true(touches)) {
        const ux = moveX(at);
        const uy = moveY(at);
        const depth = only(touches, below);
        if (!isFoot) {
          const approach = f64x2.neg(dot(nx, ny, ux, uy));
          const lands = only(touches, f64x2.gt(sub(approach, depth), both(LANDING_GAP)));
          v128.store(lanes, v128.or(v128.load(lanes, BRAKING), touches), BRAKING);
          v128.store(lanes, add(v128.load(lanes, IMPACT), only(lands, div(approach, both(SUBSTEP_SECONDS)))), IMPACT);
        }
        const grip = mul(depth, friction);
        const slip = within(sub(mul(ny, ux), mul(nx, uy)), f64x2.neg(grip), grip);
        const byX = add(ux, sub(mul(depth, nx), mul(slip, ny)));
        const byY = add(uy, add(mul(depth, ny), mul(slip, nx)));
        setMove(at, byX, byY);
        v128.store(at, v128.or(v128.load(at, TOUCHING), touches), TOUCHING);
        toX = add(x(at), byX);
        toY = add(y(at), byY);
      }
      const leaves = v128.or(f64x2.lt(toX, v128.load(at, LEFT)), f64x2.ge(toX, v128.load(at, RIGHT)));
      if (v128.any_true(leaves)) {
        leaving |= i64x2.bitmask(leaves) << (lanes >> 3);
        toX = v128.bitselect(x(at), toX, leaves);
        toY = v128.bitselect(y(at), toY, leaves);
      }
      v128.store(at, toX, X);
      v128.store(at, toY, Y);
    }
    for (; leaving !== 0; leaving &= leaving - 1) leavePiece(8 * ctz(leaving), own + 8 * ctz(leaving));
  }
}

/** The model's `cross`, and then the move. */
function leavePiece(lane: i32, at: i32): void {
  const x = load<f64>(at, X);
  const isLeftward = nextX(at) < load<f64>(at, LEFT);
  const next = pieceAt(lane, x) + (isLeftward ? -PIECE : PIECE);
  if (depthIn(next, nextX(at), nextY(at)) > 0) {
    if (depthIn(next, x, load<f64>(at, Y)) > LANDING_GAP) {
      meetFace(at, isLeftward ? load<f64>(at, LEFT) + FACE_SKIN : load<f64>(at, RIGHT) - FACE_SKIN);
    } else meetPiece(at, next);
    const last = pieceAt(lane, nextX(at));
    const depth = depthIn(last, nextX(at), nextY(at));
    if (depth > 0) nudge(at, 0, depth / load<f64>(last, 16));
  }
  store<f64>(at, nextX(at), X);
  store<f64>(at, nextY(at), Y);
  notePiece(lane, at);
}

function meetFace(at: i32, stop: f64): void {
  const depth = Math.abs(nextX(at) - stop);
  const grip = depth * touch(at, depth, Math.abs(load<f64>(at, MOVE_X)));
  store<f64>(at, stop - load<f64>(at, X), MOVE_X);
  nudge(at, 0, -clamp(load<f64>(at, MOVE_Y), -grip, grip));
}

function meetPiece(at: i32, piece: i32): void {
  const ux = load<f64>(at, MOVE_X);
  const uy = load<f64>(at, MOVE_Y);
  const nx = load<f64>(piece, 8);
  const ny = load<f64>(piece, 16);
  const depth = depthIn(piece, nextX(at), nextY(at));
  const grip = depth * touch(at, depth, -(nx * ux + ny * uy));
  const slip = clamp(ny * ux - nx * uy, -grip, grip);
  nudge(at, depth * nx - slip * ny, depth * ny + slip * nx);
}

function touch(at: i32, depth: f64, approach: f64): f64 {
  store<i64>(at, -1, TOUCHING);
  if (load<bool>(joints + RECORD * ((at - JOINTS) / JOINT_ROWS), IS_FOOT)) return footFriction;
  const lane = at % ROW;
  store<i64>(lane, -1, BRAKING);
  if (approach - depth > LANDING_GAP) store<f64>(lane, load<f64>(lane, IMPACT) + approach / SUBSTEP_SECONDS, IMPACT);
  return otherFriction;
}

function notePiece(lane: i32, at: i32): void {
  const piece = pieceAt(lane, load<f64>(at, X));
  store<f64>(at, load<f64>(piece), LEFT);
  store<f64>(at, load<f64>(piece, 8), NORMAL_X);
  store<f64>(at, load<f64>(piece, 16), NORMAL_Y);
  store<f64>(at, load<f64>(piece, 24), OFFSET);
  store<f64>(at, load<f64>(piece, PIECE), RIGHT);
}

function depthIn(piece: i32, x: f64, y: f64): f64 {
  return load<f64>(piece, 24) - load<f64>(piece, 8) * x - load<f64>(piece, 16) * y;
}

function nextX(at: i32): f64 {
  return load<f64>(at, X) + load<f64>(at, MOVE_X);
}

function nextY(at: i32): f64 {
  return load<f64>(at, Y) + load<f64>(at, MOVE_Y);
}

function nudge(at: i32, alongX: f64, alongY: f64): void {
  store<f64>(at, load<f64>(at, MOVE_X) + alongX, MOVE_X);
  store<f64>(at, load<f64>(at, MOVE_Y) + alongY, MOVE_Y);
}

function first(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0);
}

function second(pair: v128): f64 {
  return f64x2.extract_lane(pair, 1);
}

function clamp(value: f64, low: f64, high: f64): f64 {
  return value < low ? low : value > high ? high : value;
}
