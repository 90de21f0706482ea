/** A trial written down frame by frame, for the screen. Each list has an entry for frame 0 and for each to the last. */
import type { Network } from '../../../core/neural/network';
import type { Body } from './body/body';
import { STRIDE } from './physics/rig';
import type { CreatureSettings } from './settings';
import type { Course } from './terrain/course';
import { courseFor } from './terrain/courses';
import { type Creature, type Observer, runTrial, type TrialResult, trialFrames } from './trial';

/** How a body moved. */
export interface Film extends TrialResult {
  /** As it stood in frame 0, reshaped if it was. */
  readonly body: Body;
  /** For each frame, the x and y of each joint. */
  readonly poses: Float32Array;
  /** For each frame, the progress so far. */
  readonly scores: Float64Array;
}

/** And why. */
export interface Recording extends Film {
  /** Null on the flat floor and in water. */
  readonly course: Course | null;
  readonly network: Network;
  /** Beats a second. */
  readonly clock: number;
  /** For each frame: 1 for each joint on the floor; each muscle's tension, -1 to 1; the value of each of the network's nodes. */
  readonly touching: Uint8Array;
  readonly tensions: Float32Array;
  readonly nodes: Float32Array;
}

export function film(creature: Creature, settings: CreatureSettings, observer?: Observer): Film {
  const { body } = creature.rig;
  const count = body.joints.length;
  const poses = new Float32Array((trialFrames(settings) + 1) * 2 * count);
  const scores = new Float64Array(trialFrames(settings) + 1);
  const note: Observer = (frame, motion, nodes, score) => {
    for (let joint = 0; joint < count; joint++) {
      poses[2 * (frame * count + joint)] = motion.joints[STRIDE * joint];
      poses[2 * (frame * count + joint) + 1] = motion.joints[STRIDE * joint + 1];
    }
    scores[frame] = score;
    observer?.(frame, motion, nodes, score);
  };
  const result = runTrial(creature, settings, { observer: note });
  const length = result.frames + 1;
  return { ...result, body, poses: poses.slice(0, length * 2 * count), scores: scores.slice(0, length) };
}

export function record(creature: Creature, settings: CreatureSettings): Recording {
  const { network, clock, rig } = creature;
  const touching = new Uint8Array((trialFrames(settings) + 1) * rig.body.joints.length);
  const tensions = new Float32Array((trialFrames(settings) + 1) * rig.body.muscles.length);
  const nodes = new Float32Array((trialFrames(settings) + 1) * network.nodes.length);
  const moves = film(creature, settings, (frame, motion, values) => {
    touching.set(motion.touching, frame * motion.touching.length);
    tensions.set(motion.tensions, frame * motion.tensions.length);
    nodes.set(values, frame * values.length);
  });
  return { ...moves, course: courseFor(settings), network, clock, touching, tensions, nodes };
}
