/** Where the brain feels the ground, and what it feels there. */
import { clamp } from '../../../core/maths';
import type { NodeId } from '../../../core/neural/blueprint';
import type { Vec2 } from '../../../core/vec2';
import { mix } from '../../../render/canvas/art';
import { COLOURS } from '../../../render/palette';
import { PROBE_NODES } from '../model/brain';
import { rigOf } from '../model/physics/rig';
import type { Recording } from '../model/recording';
import { heightAt, levelAt } from '../model/terrain/course';
import { probeX } from '../model/terrain/probes';
import { anatomyOf } from './anatomy';
import { drawBall, drawRod } from './flesh';
import type { Take } from './framing';
import { jointAt, oncePer, sample } from './reel';

interface Probe {
  readonly node: NodeId;
  /** On the level of the ground under the body, and on the ground that it feels. */
  readonly from: Vec2;
  readonly to: Vec2;
  /** As its neuron has it, from -1 to 1. */
  readonly value: number;
}

/** A probe is drawn no deeper into a gap than this, in the stage's units. */
const DEEPEST = 44;
const SHADES = 6;
const INK = '#1c1230';

const rigFor = oncePer(rigOf);

/** None, if the brain has no ground sense. */
export function probesOf({ metre, time, course }: Take, recording: Recording): Probe[] {
  const { network, nodes, body } = recording;
  const first = network.nodes.indexOf(PROBE_NODES[0]);
  if (first < 0) return [];
  const { masses, totalMass } = rigFor(body);
  const centre = masses.reduce((total, mass, joint) => total + mass * jointAt(recording, joint, time).x, 0) / totalMass;
  const level = -levelAt(course, centre) * metre;
  return PROBE_NODES.map((node, probe) => {
    const x = probeX(probe, centre, anatomyOf(body).length);
    const y = Math.min(-heightAt(course, x), DEEPEST / metre - levelAt(course, x)) * metre;
    const value = sample(recording, nodes, Math.floor(time), network.nodes.length, first + probe);
    return { node, from: { x: x * metre, y: level }, to: { x: x * metre, y }, value };
  });
}

/** Each is a pin from the body's own level to the ground ahead. It lights up with its neuron. */
export function drawProbes({ world, theme }: Take, probes: readonly Probe[]): void {
  for (const [index, { from }] of probes.slice(1).entries()) {
    drawRod(world, probes[index].from, from, 0.5, 0.5, theme.ink, 0.45);
  }
  for (const { from, to, value } of probes) {
    const strength = Math.round(SHADES * clamp(Math.sqrt(Math.abs(value)), 0, 1)) / SHADES;
    const tint = mix('#ffffff', value > 0 ? COLOURS.champion : COLOURS.hole, strength);
    drawRod(world, from, to, 2, 2, INK, 0.6);
    drawRod(world, from, to, 1, 1, tint);
    drawBall(world, to, 3.5 + 2 * strength, INK);
    drawBall(world, to, 2.5 + 2 * strength, tint);
  }
}
