/**
 * Position-based dynamics in small steps (Macklin et al. 2019), on point masses. Every push between joints acts along
 * directions taken at the start of the substep, in equal and opposite parts, so it makes neither drift nor spin. Each
 * pass changes how far the joints are about to move; `move` then moves them. All of it works in place.
 */
import { BRAKE, FARTHEST_MOVE, SUBSTEP_SECONDS as H, JOINT_RADIUS, MUSCLE_RANGE, SPRING, SUBSTEPS } from './constants';
import { type Contact, findNear, moveOnGround, restBones } from './ground';
import { type Rig, STRIDE } from './rig';
import type { Floor, Water, World } from './world';

export interface Motion {
  /** See `STRIDE`. */
  readonly joints: Float64Array;
  /** By joint: 1 if it touched the floor in the last frame. */
  readonly touching: Uint8Array;
  /** By muscle, from -1 (push) to 1 (pull): what the brain asks for, and the force as a share of the strength. */
  readonly commands: Float64Array;
  readonly tensions: Float64Array;
}

/** At rest, as drawn. */
export function atRest({ body }: Rig): Motion {
  return {
    joints: new Float64Array(body.joints.flatMap(({ x, y }) => [x, y, 0, 0])),
    touching: new Uint8Array(body.joints.length),
    commands: new Float64Array(body.muscles.length),
    tensions: new Float64Array(body.muscles.length),
  };
}

/** Advances by a 60th of a second. */
export function stepFrame(rig: Rig, world: World, motion: Motion): void {
  const { joints, touching } = motion;
  const { floor, surface } = world;
  touching.fill(0);
  const contact = floor && surface && { rig, floor, surface, joints, touching, near: [], scraping: false, impact: 0 };
  if (contact) findNear(contact);
  for (let substep = 0; substep < SUBSTEPS; substep++) {
    if (world.water) dragInWater(rig, world.water, joints);
    pullMuscles(rig, world.strength * H * H, motion);
    stopHinges(rig, joints);
    holdBones(rig, joints);
    fall(joints, world.gravity * H * H);
    if (contact) moveOnCourse(contact);
    else move(rig, floor, motion);
  }
}

/** The mass-weighted mean of one of the joints' four numbers: 0 and 1 give the centre of mass. */
export function weightedMean({ masses, totalMass }: Rig, joints: Float64Array, field: number): number {
  let total = 0;
  for (let joint = 0; joint < masses.length; joint++) total += masses[joint] * joints[STRIDE * joint + field];
  return total / totalMass;
}

/** A damped spring between two midpoints, solved implicitly and then capped. */
function pullMuscles(rig: Rig, cap: number, { joints: p, commands, tensions }: Motion): void {
  const { muscleEnds, restLengths, muscleGive, inverseMasses: w } = rig;
  for (let muscle = 0; muscle < restLengths.length; muscle++) {
    const a = muscleEnds[4 * muscle];
    const b = muscleEnds[4 * muscle + 1];
    const c = muscleEnds[4 * muscle + 2];
    const d = muscleEnds[4 * muscle + 3];
    const dx = p[c] + p[d] - p[a] - p[b];
    const dy = p[c + 1] + p[d + 1] - p[a + 1] - p[b + 1];
    const twice = Math.sqrt(dx * dx + dy * dy);
    if (twice < 1e-9) continue;
    // Half the unit vector, as each joint has half a part in its midpoint.
    const scale = 0.5 / twice;
    const nx = dx * scale;
    const ny = dy * scale;
    const parting = nx * (p[c + 2] + p[d + 2] - p[a + 2] - p[b + 2]) + ny * (p[c + 3] + p[d + 3] - p[a + 3] - p[b + 3]);
    const stretch = 0.5 * twice - restLengths[muscle] * (1 - MUSCLE_RANGE * commands[muscle]);
    let pull = (SPRING * stretch + BRAKE * parting) / (1 + BRAKE * muscleGive[muscle]);
    if (pull > cap) pull = cap;
    else if (pull < -cap) pull = -cap;
    tensions[muscle] = pull / cap;
    const px = pull * nx;
    const py = pull * ny;
    push(p, a, w[a >> 2], px, py);
    push(p, b, w[b >> 2], px, py);
    push(p, c, -w[c >> 2], px, py);
    push(p, d, -w[d >> 2], px, py);
  }
}

function stopHinges({ hingeEnds, hingeLimits, inverseMasses: w }: Rig, p: Float64Array): void {
  for (let hinge = 0; hinge < hingeLimits.length; hinge++) {
    const o = hingeEnds[3 * hinge];
    const a = hingeEnds[3 * hinge + 1];
    const b = hingeEnds[3 * hinge + 2];
    const ax = p[a] - p[o];
    const ay = p[a + 1] - p[o + 1];
    const bx = p[b] - p[o];
    const by = p[b + 1] - p[o + 1];
    const cross =
      (ax + p[a + 2] - p[o + 2]) * (by + p[b + 3] - p[o + 3]) - (ay + p[a + 3] - p[o + 3]) * (bx + p[b + 2] - p[o + 2]);
    const short = hingeLimits[hinge] - cross;
    if (short <= 0) continue;
    const ox = ay - by;
    const oy = bx - ax;
    const give = w[a >> 2] * (bx * bx + by * by) + w[b >> 2] * (ax * ax + ay * ay) + w[o >> 2] * (ox * ox + oy * oy);
    const amount = short / (give + 1e-12);
    push(p, a, amount * w[a >> 2], by, -bx);
    push(p, b, amount * w[b >> 2], -ay, ax);
    push(p, o, amount * w[o >> 2], ox, oy);
  }
}

function holdBones({ boneEnds, boneLengths, inverseMasses: w }: Rig, p: Float64Array): void {
  for (let bone = 0; bone < boneLengths.length; bone++) {
    const a = boneEnds[2 * bone];
    const b = boneEnds[2 * bone + 1];
    const rx = p[b] - p[a];
    const ry = p[b + 1] - p[a + 1];
    const dx = rx + p[b + 2] - p[a + 2];
    const dy = ry + p[b + 3] - p[a + 3];
    const is = dx * dx + dy * dy;
    const should = boneLengths[bone] * boneLengths[bone];
    // One Newton step on the squared length. It needs no root, and never exceeds the bone itself.
    const amount = (is - should) / ((w[a >> 2] + w[b >> 2]) * (is + should));
    push(p, a, amount * w[a >> 2], rx, ry);
    push(p, b, -amount * w[b >> 2], rx, ry);
  }
}

/** Each end of a bone takes the drag of its half. */
function dragInWater({ boneEnds, boneLengths, inverseMasses: w }: Rig, water: Water, p: Float64Array): void {
  for (let end = 0; end < boneEnds.length; end++) {
    const a = boneEnds[end];
    const b = boneEnds[end ^ 1];
    const rx = p[b] - p[a];
    const ry = p[b + 1] - p[a + 1];
    const exposure = 0.5 * H * boneLengths[end >> 1] * w[a >> 2];
    const across = Math.min(water.across * exposure, 1);
    const along = Math.min(water.along * exposure, 1);
    const spared = ((across - along) * (p[a + 2] * rx + p[a + 3] * ry)) / (rx * rx + ry * ry + 1e-12);
    p[a + 2] += spared * rx - across * p[a + 2];
    p[a + 3] += spared * ry - across * p[a + 3];
  }
}

/** Gravity, then the limit on speed. */
function fall(p: Float64Array, drop: number): void {
  for (let i = 0; i < p.length; i += STRIDE) {
    const ux = p[i + 2];
    const uy = p[i + 3] - drop;
    p[i + 3] = uy;
    if (ux * ux + uy * uy > FARTHEST_MOVE * FARTHEST_MOVE) {
      const scale = FARTHEST_MOVE / Math.sqrt(ux * ux + uy * uy);
      p[i + 2] *= scale;
      p[i + 3] *= scale;
    }
  }
}

function moveOnCourse(contact: Contact): void {
  const { rig, floor, joints } = contact;
  contact.scraping = false;
  contact.impact = 0;
  restBones(contact);
  moveOnGround(contact);
  if (contact.scraping) brake(rig, joints, floor.bellyDrag * H + floor.landingLoss * contact.impact);
}

/** No joint ends a substep inside the flat floor. */
function move(rig: Rig, floor: Floor | null, { joints: p, touching }: Motion): void {
  const { isFoot } = rig;
  let scraping = false;
  let impact = 0;
  for (let joint = 0, i = 0; joint < isFoot.length; joint++, i += STRIDE) {
    let ux = p[i + 2];
    let uy = p[i + 3];
    const depth = JOINT_RADIUS - p[i + 1] - uy;
    if (depth > 0 && floor) {
      if (!isFoot[joint]) {
        scraping = true;
        if (p[i + 1] > JOINT_RADIUS + 1e-9) impact -= uy / H;
      }
      const grip = depth * (isFoot[joint] ? floor.footFriction : floor.otherFriction);
      ux = ux > grip ? ux - grip : ux < -grip ? ux + grip : 0;
      uy += depth;
      touching[joint] = 1;
    }
    p[i] += ux;
    p[i + 1] += uy;
    p[i + 2] = ux;
    p[i + 3] = uy;
  }
  if (scraping && floor) brake(rig, p, floor.bellyDrag * H + floor.landingLoss * impact);
}

/** Slows the whole body along the floor. Slowing only the joint that touches would give a knee a better grip. */
function brake(rig: Rig, p: Float64Array, amount: number): void {
  const lost = (weightedMean(rig, p, 2) * amount) / (1 + amount);
  for (let i = 2; i < p.length; i += STRIDE) p[i] -= lost;
}

function push(p: Float64Array, joint: number, amount: number, x: number, y: number): void {
  p[joint + 2] += amount * x;
  p[joint + 3] += amount * y;
}
