/**
 * `model/physics/solver.ts` in AssemblyScript, with a point's x and y in one vector. That file defines the rules and
 * explains them. This does the same operations in the same order, so it gives the same bits.
 */

import {
  BRAKE,
  FARTHEST_MOVE,
  JOINT_RADIUS,
  MUSCLE_RANGE,
  SPRING,
  SUBSTEP_SECONDS,
  SUBSTEPS,
} from '../../model/physics/constants';
import {
  BONE_ENDS,
  BONE_LENGTHS,
  COMMANDS,
  HINGE_ENDS,
  HINGE_LIMITS,
  INVERSE_MASSES,
  IS_FOOT,
  JOINTS,
  MASSES,
  MUSCLE_ENDS,
  MUSCLE_GIVE,
  REST_LENGTHS,
  TENSIONS,
  TOUCHING,
} from '../layout';

let joints = 0;
let bones = 0;
let muscles = 0;
let hinges = 0;
let totalMass: f64 = 0;
let cap: f64 = 0;
let fall: f64 = 0;

let hasFloor = false;
let footFriction: f64 = 0;
let otherFriction: f64 = 0;
let bellyDrag: f64 = 0;
let landingLoss: f64 = 0;

let hasWater = false;
let dragAlong: f64 = 0;
let dragAcross: f64 = 0;

/** Begins in a world with no floor and no water. */
export function begin(
  jointCount: i32,
  boneCount: i32,
  muscleCount: i32,
  hingeCount: i32,
  mass: f64,
  strength: f64,
  gravity: f64,
): void {
  joints = jointCount;
  bones = boneCount;
  muscles = muscleCount;
  hinges = hingeCount;
  totalMass = mass;
  cap = strength * SUBSTEP_SECONDS * SUBSTEP_SECONDS;
  fall = gravity * SUBSTEP_SECONDS * SUBSTEP_SECONDS;
  hasFloor = false;
  hasWater = false;
}

export function addFloor(foot: f64, other: f64, drag: f64, loss: f64): void {
  hasFloor = true;
  footFriction = foot;
  otherFriction = other;
  bellyDrag = drag;
  landingLoss = loss;
}

export function addWater(along: f64, across: f64): void {
  hasWater = true;
  dragAlong = along;
  dragAcross = across;
}

export function stepFrame(): void {
  for (let joint = 0; joint < joints; joint++) store<u8>(joint, 0, TOUCHING);
  for (let substep = 0; substep < SUBSTEPS; substep++) {
    if (hasWater) dragInWater();
    pullMuscles();
    stopHinges();
    holdBones();
    move();
  }
}

function pullMuscles(): void {
  for (let muscle = 0; muscle < muscles; muscle++) {
    const a = jointAt(MUSCLE_ENDS, 4 * muscle);
    const b = jointAt(MUSCLE_ENDS, 4 * muscle + 1);
    const c = jointAt(MUSCLE_ENDS, 4 * muscle + 2);
    const d = jointAt(MUSCLE_ENDS, 4 * muscle + 3);
    const span = f64x2.sub(f64x2.sub(f64x2.add(place(c), place(d)), place(a)), place(b));
    const twice = Math.sqrt(dot(span, span));
    if (twice < 1e-9) continue;
    const normal = times(0.5 / twice, span);
    const parting = dot(normal, f64x2.sub(f64x2.sub(f64x2.add(step(c), step(d)), step(a)), step(b)));
    const stretch =
      0.5 * twice - load<f64>(8 * muscle, REST_LENGTHS) * (1 - MUSCLE_RANGE * load<f64>(8 * muscle, COMMANDS));
    let pull = (SPRING * stretch + BRAKE * parting) / (1 + BRAKE * load<f64>(8 * muscle, MUSCLE_GIVE));
    if (pull > cap) pull = cap;
    else if (pull < -cap) pull = -cap;
    store<f64>(8 * muscle, pull / cap, TENSIONS);
    const impulse = times(pull, normal);
    push(a, give(a), impulse);
    push(b, give(b), impulse);
    push(c, -give(c), impulse);
    push(d, -give(d), impulse);
  }
}

function stopHinges(): void {
  for (let hinge = 0; hinge < hinges; hinge++) {
    const o = jointAt(HINGE_ENDS, 3 * hinge);
    const a = jointAt(HINGE_ENDS, 3 * hinge + 1);
    const b = jointAt(HINGE_ENDS, 3 * hinge + 2);
    const armA = f64x2.sub(place(a), place(o));
    const armB = f64x2.sub(place(b), place(o));
    const nextA = f64x2.sub(f64x2.add(armA, step(a)), step(o));
    const nextB = f64x2.sub(f64x2.add(armB, step(b)), step(o));
    const short = load<f64>(8 * hinge, HINGE_LIMITS) - (x(nextA) * y(nextB) - y(nextA) * x(nextB));
    if (short <= 0) continue;
    const back = f64x2(y(armA) - y(armB), x(armB) - x(armA));
    const amount = short / (give(a) * dot(armB, armB) + give(b) * dot(armA, armA) + give(o) * dot(back, back) + 1e-12);
    push(a, amount * give(a), f64x2(y(armB), -x(armB)));
    push(b, amount * give(b), f64x2(-y(armA), x(armA)));
    push(o, amount * give(o), back);
  }
}

function holdBones(): void {
  for (let bone = 0; bone < bones; bone++) {
    const a = jointAt(BONE_ENDS, 2 * bone);
    const b = jointAt(BONE_ENDS, 2 * bone + 1);
    const span = f64x2.sub(place(b), place(a));
    const next = f64x2.sub(f64x2.add(span, step(b)), step(a));
    const is = dot(next, next);
    const length = load<f64>(8 * bone, BONE_LENGTHS);
    const amount = (is - length * length) / ((give(a) + give(b)) * (is + length * length));
    push(a, amount * give(a), span);
    push(b, -amount * give(b), span);
  }
}

function dragInWater(): void {
  for (let end = 0; end < 2 * bones; end++) {
    const a = jointAt(BONE_ENDS, end);
    const span = f64x2.sub(place(jointAt(BONE_ENDS, end ^ 1)), place(a));
    const exposure = 0.5 * SUBSTEP_SECONDS * load<f64>(8 * (end >> 1), BONE_LENGTHS) * give(a);
    const across = Math.min(dragAcross * exposure, 1);
    const along = Math.min(dragAlong * exposure, 1);
    const spared = ((across - along) * dot(step(a), span)) / (dot(span, span) + 1e-12);
    v128.store(a, f64x2.add(step(a), f64x2.sub(times(spared, span), times(across, step(a)))), JOINTS + 16);
  }
}

function move(): void {
  let scraping = false;
  let impact: f64 = 0;
  const pull = f64x2(0, fall);
  for (let joint = 0; joint < joints; joint++) {
    const at = 32 * joint;
    let by = f64x2.sub(step(at), pull);
    const speed = dot(by, by);
    if (speed > FARTHEST_MOVE * FARTHEST_MOVE) by = times(FARTHEST_MOVE / Math.sqrt(speed), by);
    const height = load<f64>(at, JOINTS + 8);
    const depth = JOINT_RADIUS - height - y(by);
    if (depth > 0 && hasFloor) {
      const isFoot = load<bool>(joint, IS_FOOT);
      if (!isFoot) {
        scraping = true;
        if (height > JOINT_RADIUS + 1e-9) impact -= y(by) / SUBSTEP_SECONDS;
      }
      const grip = depth * (isFoot ? footFriction : otherFriction);
      const slide = x(by);
      by = f64x2(slide > grip ? slide - grip : slide < -grip ? slide + grip : 0, y(by) + depth);
      store<u8>(joint, 1, TOUCHING);
    }
    v128.store(at, f64x2.add(place(at), by), JOINTS);
    v128.store(at, by, JOINTS + 16);
  }
  if (scraping) brake(bellyDrag * SUBSTEP_SECONDS + landingLoss * impact);
}

function brake(amount: f64): void {
  let momentum: f64 = 0;
  for (let joint = 0; joint < joints; joint++) momentum += load<f64>(8 * joint, MASSES) * x(step(32 * joint));
  const lost = f64x2(((momentum / totalMass) * amount) / (1 + amount), 0);
  for (let at = 0; at < 32 * joints; at += 32) v128.store(at, f64x2.sub(step(at), lost), JOINTS + 16);
}

/** The offset, among the joints' bytes, of the joint that an entry of a table names. */
function jointAt(table: i32, entry: i32): i32 {
  return 8 * load<i32>(table + 4 * entry);
}

function place(joint: i32): v128 {
  return v128.load(joint, JOINTS);
}

/** How far the joint is about to move. */
function step(joint: i32): v128 {
  return v128.load(joint, JOINTS + 16);
}

function give(joint: i32): f64 {
  return load<f64>(joint >> 2, INVERSE_MASSES);
}

function push(joint: i32, amount: f64, along: v128): void {
  v128.store(joint, f64x2.add(step(joint), times(amount, along)), JOINTS + 16);
}

function times(amount: f64, vector: v128): v128 {
  return f64x2.mul(f64x2.splat(amount), vector);
}

function dot(a: v128, b: v128): f64 {
  const products = f64x2.mul(a, b);
  return x(products) + y(products);
}

function x(vector: v128): f64 {
  return f64x2.extract_lane(vector, 0);
}

function y(vector: v128): f64 {
  return f64x2.extract_lane(vector, 1);
}
