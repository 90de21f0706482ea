/** What all the trials of a batch share. */
import { SUBSTEP_SECONDS } from '../../model/physics/constants';
import { AMOUNT, RECORD } from '../layout';
import { add, both, div, mul, rowsOf } from './lanes';

/** Where the records of each kind begin. They end where the next begin. */
export let joints = 0;
export let bones = 0;
export let muscles = 0;
export let hinges = 0;
export let recordsEnd = 0;
export let totalMass: f64 = 0;

/** The bytes of a row that are in use, in whole vectors. */
export let width = 0;

/** In one substep: a muscle's greatest impulse, and what gravity adds to a fall. */
export let cap: f64 = 0;
export let gravity: f64 = 0;

export let afloat = false;
export let footFriction: f64 = 0;
export let otherFriction: f64 = 0;
export let bellyDrag: f64 = 0;
export let landingLoss: f64 = 0;
export let dragAlong: f64 = 0;
export let dragAcross: f64 = 0;

export function setBody(jointsAt: i32, bonesAt: i32, musclesAt: i32, hingesAt: i32, end: i32, mass: f64): void {
  joints = jointsAt;
  bones = bonesAt;
  muscles = musclesAt;
  hinges = hingesAt;
  recordsEnd = end;
  totalMass = mass;
}

export function setForces(strength: f64, pull: f64): void {
  cap = strength * SUBSTEP_SECONDS * SUBSTEP_SECONDS;
  gravity = pull * SUBSTEP_SECONDS * SUBSTEP_SECONDS;
}

export function setFloor(foot: f64, other: f64, drag: f64, loss: f64): void {
  afloat = false;
  footFriction = foot;
  otherFriction = other;
  bellyDrag = drag;
  landingLoss = loss;
}

export function setWater(along: f64, across: f64): void {
  afloat = true;
  dragAlong = along;
  dragAcross = across;
}

export function useLanes(count: i32): void {
  width = 16 * ((count + 1) >> 1);
}

/** `at` is one of a joint's rows, plus the address of the lanes within it. */
export function weightedMean(at: i32): v128 {
  let total = both(0);
  for (let joint = joints; joint < bones; joint += RECORD)
    total = add(total, mul(v128.load64_splat(joint, AMOUNT), v128.load(rowsOf(joint) + at)));
  return div(total, both(totalMass));
}
