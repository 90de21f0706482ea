/**
 * Contact with a course. Joints meet its surface, and bones its corners. Like every pass of the solver, a contact takes away
 * movement into the ground, so it gives a body no speed.
 */
import { clamp } from '../../../../core/maths';
import { CELL, LEVEL_UNTIL } from '../terrain/course';
import { BONE_REACH, BONE_RECOVERY, FACE_SKIN, SUBSTEP_SECONDS as H, LANDING_GAP, SUBSTEPS } from './constants';
import { type Rig, STRIDE } from './rig';
import { PIECE, pieceAt, type Surface } from './surface';
import type { Floor } from './world';

/** What the passes of one frame share. */
export interface Contact {
  readonly rig: Rig;
  readonly floor: Floor;
  readonly surface: Surface;
  readonly joints: Float64Array;
  readonly touching: Uint8Array;
  /** Pairs that may meet in this frame: an index in the rig's `boneEnds`, and one in the surface's `corners`. */
  readonly near: number[];
  /** Of this substep: whether a part that is no foot touched, and the speeds at which such parts landed, in m/s. */
  scraping: boolean;
  impact: number;
}

/** Once a frame: each corner that lies within a bone's box, widened by how far the bone may move. */
export function findNear({ rig: { boneEnds }, surface, joints: p, near }: Contact): void {
  const { cells, corners, firstCorners } = surface;
  for (let end = 0; end < boneEnds.length; end += 2) {
    const a = boneEnds[end];
    const b = boneEnds[end + 1];
    const speed = Math.max(Math.abs(p[a + 2]) + Math.abs(p[a + 3]), Math.abs(p[b + 2]) + Math.abs(p[b + 3]));
    const reach = BONE_REACH + SUBSTEPS * speed;
    const left = Math.min(p[a], p[b]) - reach;
    const right = Math.max(p[a], p[b]) + reach;
    const bottom = Math.min(p[a + 1], p[b + 1]) - reach;
    const cell = clamp(Math.floor((left - LEVEL_UNTIL) / CELL) + 2, 0, cells - 1);
    for (let corner = firstCorners[cell]; corners[corner] < right; corner += 2) {
      if (corners[corner + 1] > bottom) near.push(end, corner);
    }
  }
}

/** Keeps bones above corners. Each half of a bone counts as the joint at its end: for touch, friction and the rules. */
export function restBones(contact: Contact): void {
  const { rig, surface, joints: p, near } = contact;
  const { boneEnds, inverseMasses: w } = rig;
  for (let pair = 0; pair < near.length; pair += 2) {
    const a = boneEnds[near[pair]];
    const b = boneEnds[near[pair] + 1];
    // The ends as they are about to be, seen from the corner.
    const ax = p[a] + p[a + 2] - surface.corners[near[pair + 1]];
    const bx = p[b] + p[b + 2] - surface.corners[near[pair + 1]];
    if (ax * bx >= 0) continue;
    const ay = p[a + 1] + p[a + 3] - surface.corners[near[pair + 1] + 1];
    const by = p[b + 1] + p[b + 3] - surface.corners[near[pair + 1] + 1];
    const side = ax < 0 ? 1 : -1;
    const under = side * (ax * by - ay * bx);
    if (under <= 0) continue;

    const dx = bx - ax;
    const dy = by - ay;
    const scale = 1 / Math.sqrt(dx * dx + dy * dy);
    const nx = -side * dy * scale;
    const ny = side * dx * scale;
    const depth = under * scale;
    const toB = clamp(-(ax * dx + ay * dy) * scale * scale, 0, 1);
    const toA = 1 - toB;
    const ux = toA * p[a + 2] + toB * p[b + 2];
    const uy = toA * p[a + 3] + toB * p[b + 3];
    const approach = -(nx * ux + ny * uy);
    // What it had sunk in before is undone a share at a time. All at once would throw it.
    const lift = Math.min(depth, approach + BONE_RECOVERY * (depth - approach));
    if (lift <= 0) continue;
    const grip = lift * touch(contact, (toB > 0.5 ? b : a) >> 2, depth, approach);
    const slip = clamp(ny * ux - nx * uy, -grip, grip);
    const weight = 1 / (toA * toA * w[a >> 2] + toB * toB * w[b >> 2]);
    const px = (lift * nx - slip * ny) * weight;
    const py = (lift * ny + slip * nx) * weight;
    p[a + 2] += toA * w[a >> 2] * px;
    p[a + 3] += toA * w[a >> 2] * py;
    p[b + 2] += toB * w[b >> 2] * px;
    p[b + 3] += toB * w[b >> 2] * py;
  }
}

/** Moves the joints, so that none ends the substep inside the ground. A piece is wider than the farthest move. */
export function moveOnGround(contact: Contact): void {
  const { surface, joints: p } = contact;
  const { pieces } = surface;
  for (let i = 0; i < p.length; i += STRIDE) {
    const here = pieceAt(surface, p[i]);
    meetPiece(contact, i, here);
    const x = p[i] + p[i + 2];
    if (x < pieces[here]) cross(contact, i, here - PIECE, pieces[here] + FACE_SKIN);
    else if (x >= pieces[here + PIECE]) cross(contact, i, here + PIECE, pieces[here + PIECE] - FACE_SKIN);
    p[i] += p[i + 2];
    p[i + 1] += p[i + 3];
  }
}

/** How far a point lies under the line of a piece. */
function depthIn(pieces: Float64Array, piece: number, x: number, y: number): number {
  return pieces[piece + 3] - pieces[piece + 1] * x - pieces[piece + 2] * y;
}

function meetPiece(contact: Contact, i: number, piece: number): void {
  const { joints: p } = contact;
  const { pieces } = contact.surface;
  const ux = p[i + 2];
  const uy = p[i + 3];
  const depth = depthIn(pieces, piece, p[i] + ux, p[i + 1] + uy);
  if (depth <= 0) return;
  const nx = pieces[piece + 1];
  const ny = pieces[piece + 2];
  const grip = depth * touch(contact, i >> 2, depth, -(nx * ux + ny * uy));
  const slip = clamp(ny * ux - nx * uy, -grip, grip);
  p[i + 2] = ux + (depth * nx - slip * ny);
  p[i + 3] = uy + (depth * ny + slip * nx);
}

/** A joint is about to pass over to the `next` piece. If that is above it, it meets a face, and stops at the x `stop`. */
function cross(contact: Contact, i: number, next: number, stop: number): void {
  const { surface, joints: p } = contact;
  const { pieces } = surface;
  if (depthIn(pieces, next, p[i] + p[i + 2], p[i + 1] + p[i + 3]) <= 0) return;
  if (depthIn(pieces, next, p[i], p[i + 1]) > LANDING_GAP) {
    const depth = Math.abs(p[i] + p[i + 2] - stop);
    const grip = depth * touch(contact, i >> 2, depth, Math.abs(p[i + 2]));
    p[i + 2] = stop - p[i];
    p[i + 3] -= clamp(p[i + 3], -grip, grip);
  } else meetPiece(contact, i, next);
  // In a hollow, getting out of one side can lead into the other.
  const last = pieceAt(surface, p[i] + p[i + 2]);
  const depth = depthIn(pieces, last, p[i] + p[i + 2], p[i + 1] + p[i + 3]);
  if (depth > 0) p[i + 3] += depth / pieces[last + 2];
}

/** Notes that a joint touches, and gives its friction. It has landed if it began the substep clear of the ground. */
function touch(contact: Contact, joint: number, depth: number, approach: number): number {
  contact.touching[joint] = 1;
  if (contact.rig.isFoot[joint]) return contact.floor.footFriction;
  contact.scraping = true;
  if (approach - depth > LANDING_GAP) contact.impact += approach / H;
  return contact.floor.otherFriction;
}
