/** The solver in WebAssembly, which scores the population. Replays run the readable one. */
import { growTo, instantiate } from '../../../kernels/wasm';
import { atRest, type Solver } from '../model/physics/solver';
import compiled from './assembly/solver.ts?assemblyscript';
import * as at from './layout';

interface Exports {
  readonly memory: WebAssembly.Memory;
  begin(
    joints: number,
    bones: number,
    muscles: number,
    hinges: number,
    mass: number,
    strength: number,
    gravity: number,
  ): void;
  addFloor(footFriction: number, otherFriction: number, bellyDrag: number, landingLoss: number): void;
  addWater(along: number, across: number): void;
  stepFrame(): void;
}

const wasm = instantiate<Exports>(compiled);
growTo(wasm.memory, at.END);

/** It holds one body at a time: each call ends the simulation before it. */
export const kernel: Solver = (rig, { gravity, floor, water, strength }) => {
  const { buffer } = wasm.memory;
  const put = <T extends Float64Array | Int32Array | Uint8Array>(address: number, array: T): T => {
    const View = array.constructor as new (buffer: ArrayBuffer, address: number, length: number) => T;
    const view = new View(buffer, address, array.length);
    view.set(array);
    return view;
  };
  put(at.MASSES, rig.masses);
  put(at.INVERSE_MASSES, rig.inverseMasses);
  put(at.IS_FOOT, rig.isFoot);
  put(at.BONE_ENDS, rig.boneEnds);
  put(at.BONE_LENGTHS, rig.boneLengths);
  put(at.MUSCLE_ENDS, rig.muscleEnds);
  put(at.REST_LENGTHS, rig.restLengths);
  put(at.MUSCLE_GIVE, rig.muscleGive);
  put(at.HINGE_ENDS, rig.hingeEnds);
  put(at.HINGE_LIMITS, rig.hingeLimits);
  const { joints, bones, muscles } = rig.body;
  wasm.begin(joints.length, bones.length, muscles.length, rig.hingeLimits.length, rig.totalMass, strength, gravity);
  if (floor) wasm.addFloor(floor.footFriction, floor.otherFriction, floor.bellyDrag, floor.landingLoss);
  if (water) wasm.addWater(water.along, water.across);

  const rest = atRest(rig);
  const motion = {
    joints: put(at.JOINTS, rest.joints),
    touching: put(at.TOUCHING, rest.touching),
    commands: put(at.COMMANDS, rest.commands),
    tensions: put(at.TENSIONS, rest.tensions),
  };
  return { motion, step: wasm.stepFrame };
};
