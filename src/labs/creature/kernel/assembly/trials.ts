/** The kernel's entry: a frame of every trial. */
import { SUBSTEPS } from '../../model/physics/constants';
import { RECORD, TOUCHING } from '../layout';
import { afloat, bones, joints, useLanes, width } from './batch';
import { decide } from './brain';
import { onCourse } from './course';
import { findNear, findPieces, moveOnGround, restBones } from './ground';
import { both, PAIR, rowsOf } from './lanes';
import { brake, dragInWater, fall, holdBones, measureMuscles, move, pullMuscles, stopHinges } from './solver';
import { advanceTally } from './tally';

export { setBody, setFloor, setForces, setWater } from './batch';
export { setBrain, setProbes } from './brain';
export { setCourses } from './course';
export { setNear } from './ground';
export { setRules } from './tally';
// Exporting the passes keeps each a function of its own, with the registers to itself.
export {
  advanceTally,
  brake,
  decide,
  dragInWater,
  fall,
  findNear,
  holdBones,
  measureMuscles,
  move,
  moveOnGround,
  pullMuscles,
  restBones,
  stopHinges,
};

/** Advances the first `count` lanes, and gives a bit for each whose trial is over. */
export function stepFrame(count: i32): i32 {
  useLanes(count);
  decide(count);
  for (let joint = joints; joint < bones; joint += RECORD)
    for (let lanes = 0; lanes < width; lanes += PAIR) v128.store(rowsOf(joint) + lanes, both(0), TOUCHING);
  if (onCourse) {
    findPieces();
    findNear();
  }
  for (let substep = 0; substep < SUBSTEPS; substep++) {
    if (afloat) dragInWater();
    measureMuscles();
    pullMuscles();
    stopHinges();
    holdBones();
    if (onCourse) {
      fall();
      restBones();
      moveOnGround();
    } else move();
    brake();
  }
  // With an odd count, the last vector's other lane holds a trial that nobody waits for.
  return advanceTally() & (-1 >>> (32 - count));
}
