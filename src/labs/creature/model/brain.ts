/** What a creature's brain can sense and work, and what else its genome holds. */
import { clamp, sinTurns } from '../../../core/maths';
import type { Blueprint, NodeId, Trait } from '../../../core/neural/blueprint';
import { type Body, bodyLength, gap } from './body/body';
import { partName } from './body/names';
import { FULL_SPEED, SUBSTEP_SECONDS } from './physics/constants';
import { type Rig, STRIDE } from './physics/rig';
import { type Motion, weightedMean } from './physics/solver';
import { shapeTraits } from './reshape';
import type { CreatureSettings } from './settings';
import { type Course, levelAt } from './terrain/course';
import { PROBES, readProbe } from './terrain/probes';

type BrainSettings = Pick<CreatureSettings, 'tiltSense' | 'speedSense' | 'groundSense' | 'reshape' | 'hidden'>;

/** The senses that belong to no joint, by node id. */
export const CLOCK = 0;
const CONSTANT = 1;
const TILT = 2;
const SPEED_FORWARD = 3;
const SPEED_UP = 4;
/** One for each of `PROBES`. */
export const PROBE_NODES = PROBES.map((_, probe) => 5 + probe);
const BODY_SENSES = [
  ...['Clock', 'Constant', 'Tilt', 'Forward speed', 'Upward speed'],
  ...PROBES.map((_, probe) => `Ground ahead ${probe + 1}`),
];

/** Every other node is named by the permanent id of its part, so a brain outlives an edit of the body. */
const ROLES = ['touch', 'height', 'muscle'] as const;
type Role = (typeof ROLES)[number];
const FIRST_PART_NODE = 16;

/** In beats a second. */
export const CLOCK_SPEED: Trait = { key: 'clock', name: 'clock speed', min: 0.5, max: 3, chance: 0.2, step: 0.15 };

export function nodeOf(role: Role, part: number): NodeId {
  return FIRST_PART_NODE + ROLES.length * part + ROLES.indexOf(role);
}

/** Null for a hidden neuron, and for a sense of the whole body. */
export function partOfNode(node: NodeId): { role: Role; id: number } | null {
  const index = node - FIRST_PART_NODE;
  return index < 0 ? null : { role: ROLES[index % ROLES.length], id: Math.floor(index / ROLES.length) };
}

export function nodeName(body: Body, node: NodeId): string {
  const part = partOfNode(node);
  if (!part) return BODY_SENSES[node] ?? `Neuron ${-node}`;
  const name = partName(body, part.id);
  return `${name[0].toUpperCase()}${name.slice(1)}${part.role === 'muscle' ? '' : ` ${part.role}`}`;
}

/** By the id of its part, so that it stays the same when the body is edited. */
export function scriptName(body: Body, node: NodeId): string {
  const part = partOfNode(node);
  if (!part) return nodeName(body, node);
  if (part.role === 'muscle') return `Muscle ${part.id}`;
  const joint = body.joints.find(({ id }) => id === part.id);
  return `${joint?.foot ? 'Foot' : joint?.head ? 'Head' : 'Joint'} ${part.id} ${part.role}`;
}

export function blueprintOf(body: Body, settings: BrainSettings): Blueprint {
  return {
    inputs: [
      CLOCK,
      CONSTANT,
      ...(settings.tiltSense ? [TILT] : []),
      ...(settings.speedSense ? [SPEED_FORWARD, SPEED_UP] : []),
      ...(settings.groundSense ? PROBE_NODES : []),
      ...body.joints.flatMap(({ id }) => [nodeOf('touch', id), nodeOf('height', id)]),
    ],
    bias: CONSTANT,
    hidden: settings.hidden,
    outputs: body.muscles.map(({ id }) => nodeOf('muscle', id)),
    traits: [CLOCK_SPEED, ...(settings.reshape ? shapeTraits(body) : [])],
  };
}

/** Writes the senses, each from -1 to 1, in the order of the blueprint's inputs. */
export type Senses = (motion: Motion, clockTurns: number, into: Float64Array) => void;

/**
 * A joint's height is that over the ground below it, less that as drawn. With no floor to measure from, it moves with the
 * centre of mass.
 */
export function sensesOf(
  rig: Rig,
  settings: BrainSettings,
  afloat: boolean,
  drawnCentre: number,
  course: Course | null,
): Senses {
  const { joints } = rig.body;
  const drawn = new Float64Array(joints.map(({ y }) => y));
  const size = bodyLength(rig.body);
  const scale = 4 / size;
  const tilt = settings.tiltSense ? tiltOf(rig.body) : null;
  return ({ joints: p, touching }, clockTurns, into) => {
    let next = 0;
    into[next++] = sinTurns(clockTurns);
    into[next++] = 1;
    if (tilt) into[next++] = tilt(p);
    if (settings.speedSense) {
      for (const field of [2, 3])
        into[next++] = clamp(weightedMean(rig, p, field) / SUBSTEP_SECONDS / FULL_SPEED, -1, 1);
    }
    if (settings.groundSense) {
      const x = weightedMean(rig, p, 0);
      for (let probe = 0; probe < PROBES.length; probe++) into[next++] = readProbe(course, probe, x, size);
    }
    const drift = afloat ? weightedMean(rig, p, 1) - drawnCentre : 0;
    for (let joint = 0; joint < drawn.length; joint++) {
      const level = course ? levelAt(course, p[STRIDE * joint]) : drift;
      into[next++] = touching[joint];
      into[next++] = clamp((p[STRIDE * joint + 1] - level - drawn[joint]) * scale, -1, 1);
    }
  };
}

/** The places of its joints, and the way from the first to the second as drawn. */
export function longestBone({ joints, bones }: Body): { a: number; b: number; x: number; y: number } {
  const [a, b] = bones
    .map(({ from, to }) => [from, to].map((end) => joints.findIndex(({ id }) => id === end)))
    .reduce((best, ends) =>
      gap(joints[ends[0]], joints[ends[1]]) > gap(joints[best[0]], joints[best[1]]) ? ends : best,
    );
  return { a, b, x: joints[b].x - joints[a].x, y: joints[b].y - joints[a].y };
}

/** The sine of the angle by which the longest bone has turned since it was drawn. */
function tiltOf(body: Body): (p: Float64Array) => number {
  const { a, b, x, y } = longestBone(body);
  return (p) =>
    clamp((x * (p[STRIDE * b + 1] - p[STRIDE * a + 1]) - y * (p[STRIDE * b] - p[STRIDE * a])) / (x * x + y * y), -1, 1);
}
