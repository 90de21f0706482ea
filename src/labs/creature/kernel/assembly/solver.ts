/**
 * `model/physics/solver.ts` for all lanes at once. That file defines the rules and explains them. Each lane gets the same
 * operations in the same order, and so the same bits. The inner loops run over the lanes, which wait for nothing of each
 * other's, so the processor overlaps their roots and divisions.
 */
import { BRAKE, FARTHEST_MOVE, JOINT_RADIUS, SPRING, SUBSTEP_SECONDS } from '../../model/physics/constants';
import {
  AIM,
  ALONG_X,
  ALONG_Y,
  AMOUNT,
  BRAKING,
  IMPACT,
  IS_FOOT,
  MOVE_X,
  MOVE_Y,
  PULL,
  RECORD,
  TOUCHING,
  TWICE,
  X,
  Y,
} from '../layout';
import {
  afloat,
  bellyDrag,
  bones,
  cap,
  dragAcross,
  dragAlong,
  footFriction,
  gravity,
  hinges,
  joints,
  landingLoss,
  muscles,
  otherFriction,
  recordsEnd,
  weightedMean,
  width,
} from './batch';
import {
  add,
  both,
  div,
  dot,
  endOf,
  held,
  inverseMassOf,
  moveX,
  moveY,
  mul,
  only,
  PAIR,
  rowsOf,
  setMove,
  sub,
  within,
  x,
  y,
} from './lanes';

/** The first half of `pullMuscles`, which reads only places. Two short chains of operations overlap better than a long one. */
export function measureMuscles(): void {
  const end = width;
  const half = held(0.5);
  for (let muscle = muscles; muscle < hinges; muscle += RECORD) {
    const own = rowsOf(muscle);
    const rowsA = endOf(muscle, 0);
    const rowsB = endOf(muscle, 1);
    const rowsC = endOf(muscle, 2);
    const rowsD = endOf(muscle, 3);
    for (let lanes = 0; lanes < end; lanes += PAIR) {
      const a = rowsA + lanes;
      const b = rowsB + lanes;
      const c = rowsC + lanes;
      const d = rowsD + lanes;
      const dx = sub(sub(add(x(c), x(d)), x(a)), x(b));
      const dy = sub(sub(add(y(c), y(d)), y(a)), y(b));
      const twice = f64x2.sqrt(dot(dx, dy, dx, dy));
      const scale = div(half, twice);
      v128.store(own + lanes, twice, TWICE);
      v128.store(own + lanes, mul(dx, scale), ALONG_X);
      v128.store(own + lanes, mul(dy, scale), ALONG_Y);
    }
  }
}

export function pullMuscles(): void {
  const end = width;
  const half = held(0.5);
  const spring = held(SPRING);
  const damping = held(BRAKE);
  const tiny = held(1e-9);
  const most = held(cap);
  const least = held(-cap);
  for (let muscle = muscles; muscle < hinges; muscle += RECORD) {
    const divisor = held(1 + BRAKE * load<f64>(muscle, AMOUNT));
    const own = rowsOf(muscle);
    const rowsA = endOf(muscle, 0);
    const rowsB = endOf(muscle, 1);
    const rowsC = endOf(muscle, 2);
    const rowsD = endOf(muscle, 3);
    for (let lanes = 0; lanes < end; lanes += PAIR) {
      const a = rowsA + lanes;
      const b = rowsB + lanes;
      const c = rowsC + lanes;
      const d = rowsD + lanes;
      const at = own + lanes;
      const twice = v128.load(at, TWICE);
      const partX = sub(sub(add(moveX(c), moveX(d)), moveX(a)), moveX(b));
      const partY = sub(sub(add(moveY(c), moveY(d)), moveY(a)), moveY(b));
      const parting = dot(v128.load(at, ALONG_X), v128.load(at, ALONG_Y), partX, partY);
      const stretch = sub(mul(half, twice), v128.load(at, AIM));
      const pull = within(div(add(mul(spring, stretch), mul(damping, parting)), divisor), least, most);
      const skipped = f64x2.lt(twice, tiny);
      v128.store(at, v128.bitselect(v128.load(at, PULL), pull, skipped), PULL);
      v128.store(at, v128.andnot(mul(pull, v128.load(at, ALONG_X)), skipped), ALONG_X);
      v128.store(at, v128.andnot(mul(pull, v128.load(at, ALONG_Y)), skipped), ALONG_Y);
    }
    const wa = inverseMassOf(muscle, 0);
    const wb = inverseMassOf(muscle, 1);
    const wc = inverseMassOf(muscle, 2);
    const wd = inverseMassOf(muscle, 3);
    for (let lanes = 0; lanes < end; lanes += PAIR) {
      const px = v128.load(own + lanes, ALONG_X);
      const py = v128.load(own + lanes, ALONG_Y);
      inline.always(push(rowsA + lanes, wa, px, py));
      inline.always(push(rowsB + lanes, wb, px, py));
      inline.always(pushBack(rowsC + lanes, wc, px, py));
      inline.always(pushBack(rowsD + lanes, wd, px, py));
    }
  }
}

export function stopHinges(): void {
  const end = width;
  for (let hinge = hinges; hinge < recordsEnd; hinge += RECORD) {
    const own = rowsOf(hinge);
    const rowsO = endOf(hinge, 0);
    const rowsA = endOf(hinge, 1);
    const rowsB = endOf(hinge, 2);
    for (let lanes = 0; lanes < end; lanes += PAIR) {
      const o = rowsO + lanes;
      const a = rowsA + lanes;
      const b = rowsB + lanes;
      const ax = sub(x(a), x(o));
      const ay = sub(y(a), y(o));
      const bx = sub(x(b), x(o));
      const by = sub(y(b), y(o));
      const cross = sub(
        mul(sub(add(ax, moveX(a)), moveX(o)), sub(add(by, moveY(b)), moveY(o))),
        mul(sub(add(ay, moveY(a)), moveY(o)), sub(add(bx, moveX(b)), moveX(o))),
      );
      const short = sub(v128.load(own + lanes), cross);
      const stopped = f64x2.gt(short, both(0));
      if (!v128.any_true(stopped)) continue;
      const wo = inverseMassOf(hinge, 0);
      const wa = inverseMassOf(hinge, 1);
      const wb = inverseMassOf(hinge, 2);
      const ox = sub(ay, by);
      const oy = sub(bx, ax);
      const give = add(add(mul(wa, dot(bx, by, bx, by)), mul(wb, dot(ax, ay, ax, ay))), mul(wo, dot(ox, oy, ox, oy)));
      const amount = only(stopped, div(short, add(give, both(1e-12))));
      inline.always(push(a, mul(amount, wa), by, f64x2.neg(bx)));
      inline.always(push(b, mul(amount, wb), f64x2.neg(ay), ax));
      inline.always(push(o, mul(amount, wo), ox, oy));
    }
  }
}

export function holdBones(): void {
  const end = width;
  for (let bone = bones; bone < muscles; bone += RECORD) {
    const own = rowsOf(bone);
    const rowsA = endOf(bone, 0);
    const rowsB = endOf(bone, 1);
    const wa = inverseMassOf(bone, 0);
    const wb = inverseMassOf(bone, 1);
    const give = add(wa, wb);
    for (let lanes = 0; lanes < end; lanes += PAIR) {
      const a = rowsA + lanes;
      const b = rowsB + lanes;
      const rx = sub(x(b), x(a));
      const ry = sub(y(b), y(a));
      const ax = moveX(a);
      const ay = moveY(a);
      const bx = moveX(b);
      const by = moveY(b);
      const dx = sub(add(rx, bx), ax);
      const dy = sub(add(ry, by), ay);
      const is = dot(dx, dy, dx, dy);
      const length = v128.load(own + lanes);
      const should = mul(length, length);
      const amount = div(sub(is, should), mul(give, add(is, should)));
      const onA = mul(amount, wa);
      const onB = mul(amount, wb);
      setMove(a, add(ax, mul(onA, rx)), add(ay, mul(onA, ry)));
      setMove(b, sub(bx, mul(onB, rx)), sub(by, mul(onB, ry)));
    }
  }
}

export function dragInWater(): void {
  const end = width;
  for (let bone = bones; bone < muscles; bone += RECORD) {
    const own = rowsOf(bone);
    for (let side = 0; side < 2; side++) {
      const rowsA = endOf(bone, side);
      const rowsB = endOf(bone, side ^ 1);
      const w = inverseMassOf(bone, side);
      for (let lanes = 0; lanes < end; lanes += PAIR) {
        const a = rowsA + lanes;
        const rx = sub(x(rowsB + lanes), x(a));
        const ry = sub(y(rowsB + lanes), y(a));
        const ux = moveX(a);
        const uy = moveY(a);
        const exposure = mul(mul(both(0.5 * SUBSTEP_SECONDS), v128.load(own + lanes)), w);
        const across = f64x2.pmin(mul(both(dragAcross), exposure), both(1));
        const along = f64x2.pmin(mul(both(dragAlong), exposure), both(1));
        const spared = div(mul(sub(across, along), dot(ux, uy, rx, ry)), add(dot(rx, ry, rx, ry), both(1e-12)));
        setMove(a, add(ux, sub(mul(spared, rx), mul(across, ux))), add(uy, sub(mul(spared, ry), mul(across, uy))));
      }
    }
  }
}

/** On a course only. On the floor and in water, `move` does this on its way. */
export function fall(): void {
  const end = width;
  const drop = held(gravity);
  const limit = held(FARTHEST_MOVE * FARTHEST_MOVE);
  for (let joint = joints; joint < bones; joint += RECORD) {
    const own = rowsOf(joint);
    for (let at = own; at < own + end; at += PAIR) {
      const ux = moveX(at);
      const uy = sub(moveY(at), drop);
      v128.store(at, uy, MOVE_Y);
      if (!v128.any_true(f64x2.gt(dot(ux, uy, ux, uy), limit))) continue;
      const scale = inline.always(slowing(ux, uy));
      setMove(at, mul(ux, scale), mul(uy, scale));
    }
  }
}

export function move(): void {
  const end = width;
  const drop = held(gravity);
  const limit = held(FARTHEST_MOVE * FARTHEST_MOVE);
  // In water, no joint is ever this deep.
  const floor = both(afloat ? -Infinity : JOINT_RADIUS);
  for (let joint = joints; joint < bones; joint += RECORD) {
    const own = rowsOf(joint);
    const isFoot = load<bool>(joint, IS_FOOT);
    const friction = held(isFoot ? footFriction : otherFriction);
    for (let lanes = 0; lanes < end; lanes += PAIR) {
      const at = own + lanes;
      let ux = moveX(at);
      let uy = sub(moveY(at), drop);
      if (v128.any_true(f64x2.gt(dot(ux, uy, ux, uy), limit))) {
        const scale = inline.always(slowing(ux, uy));
        ux = mul(ux, scale);
        uy = mul(uy, scale);
      }
      const height = y(at);
      const below = sub(sub(floor, height), uy);
      const touches = f64x2.gt(below, both(0));
      // A foot touches too often for a branch to guess it.
      if (isFoot || v128.any_true(touches)) {
        if (!isFoot) {
          const lands = only(touches, f64x2.gt(height, both(JOINT_RADIUS + 1e-9)));
          v128.store(lanes, v128.or(v128.load(lanes, BRAKING), touches), BRAKING);
          v128.store(lanes, sub(v128.load(lanes, IMPACT), only(lands, div(uy, both(SUBSTEP_SECONDS)))), IMPACT);
        }
        const depth = only(touches, below);
        const grip = mul(depth, friction);
        ux = sub(ux, within(ux, f64x2.neg(grip), grip));
        uy = add(uy, depth);
        v128.store(at, v128.or(v128.load(at, TOUCHING), touches), TOUCHING);
      }
      v128.store(at, add(x(at), ux), X);
      v128.store(at, add(height, uy), Y);
      setMove(at, ux, uy);
    }
  }
}

export function brake(): void {
  for (let lanes = 0; lanes < width; lanes += PAIR) {
    const braking = v128.load(lanes, BRAKING);
    if (!v128.any_true(braking)) continue;
    const amount = add(both(bellyDrag * SUBSTEP_SECONDS), mul(both(landingLoss), v128.load(lanes, IMPACT)));
    const lost = only(braking, div(mul(weightedMean(MOVE_X + lanes), amount), add(both(1), amount)));
    for (let joint = joints; joint < bones; joint += RECORD) {
      const at = rowsOf(joint) + lanes;
      v128.store(at, sub(moveX(at), lost), MOVE_X);
    }
    v128.store(lanes, both(0), BRAKING);
    v128.store(lanes, both(0), IMPACT);
  }
}

/** What brings a move down to the farthest: 1 in a lane that is within it. */
function slowing(ux: v128, uy: v128): v128 {
  const square = dot(ux, uy, ux, uy);
  const fast = f64x2.gt(square, both(FARTHEST_MOVE * FARTHEST_MOVE));
  return v128.bitselect(div(both(FARTHEST_MOVE), f64x2.sqrt(square)), both(1), fast);
}

function push(joint: i32, amount: v128, alongX: v128, alongY: v128): void {
  setMove(joint, add(moveX(joint), mul(amount, alongX)), add(moveY(joint), mul(amount, alongY)));
}

function pushBack(joint: i32, amount: v128, alongX: v128, alongY: v128): void {
  setMove(joint, sub(moveX(joint), mul(amount, alongX)), sub(moveY(joint), mul(amount, alongY)));
}
