/** Where the parts of a body lie in the kernel's memory. Reshaped copies of one body share it. */
import { type Rig, STRIDE } from '../model/physics/rig';
import * as at from './layout';

export interface Parts {
  /** The address of the rows of the first bone, muscle and hinge, and the end of all rows. */
  readonly bones: number;
  readonly muscles: number;
  readonly hinges: number;
  readonly end: number;
  /** The name of each hinge that any of the rigs has, in the solver's order. */
  readonly hingeNames: readonly number[];
  readonly records: Uint8Array;
}

/** The address of the rows of the joint with this index in a rig. */
export function jointAt(index: number): number {
  return at.JOINTS + (at.JOINT_ROWS * index) / STRIDE;
}

export function partsOf(rigs: readonly Rig[]): Parts {
  const [{ body, masses, inverseMasses, boneEnds, muscleEnds, muscleGive }] = rigs;
  const hingeEnds = new Map<number, Int32Array>();
  for (const rig of new Set(rigs))
    for (const [hinge, name] of rig.hingeNames.entries())
      hingeEnds.set(name, rig.hingeEnds.subarray(3 * hinge, 3 * hinge + 3));
  const hingeNames = [...hingeEnds.keys()].sort((a, b) => a - b);

  const count = body.joints.length + body.bones.length + body.muscles.length + hingeNames.length;
  const records = new DataView(new ArrayBuffer(at.RECORD * count));
  let record = 0;
  let rows = at.JOINTS;
  const add = (size: number, ends: Iterable<number>, amount = 0): void => {
    records.setInt32(record + at.OWN, rows, true);
    records.setFloat64(record + at.AMOUNT, amount, true);
    let end = 0;
    for (const index of ends) {
      records.setInt32(record + at.ENDS + 4 * end, jointAt(index), true);
      records.setFloat64(record + at.INVERSE_MASSES + 8 * end++, inverseMasses[index / STRIDE], true);
    }
    record += at.RECORD;
    rows += size;
  };
  for (const [joint, { foot, head }] of body.joints.entries()) {
    records.setUint8(record + at.IS_FOOT, Number(foot));
    records.setUint8(record + at.IS_HEAD, Number(head));
    add(at.JOINT_ROWS, [], masses[joint]);
  }
  const bones = rows;
  for (const bone of body.bones.keys()) add(at.ROW, boneEnds.subarray(2 * bone, 2 * bone + 2));
  const muscles = rows;
  for (const [muscle, give] of muscleGive.entries())
    add(at.MUSCLE_ROWS, muscleEnds.subarray(4 * muscle, 4 * muscle + 4), give);
  const hinges = rows;
  for (const name of hingeNames) add(at.ROW, hingeEnds.get(name) as Int32Array);
  return { bones, muscles, hinges, end: rows, hingeNames, records: new Uint8Array(records.buffer) };
}
