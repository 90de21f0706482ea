/** What makes a body one that can be simulated. */
import { InputError } from '../../../../core/input-error';
import { listed } from '../../../../core/words';
import { type Body, boneLengths, byId, type Joint, type Link, toMillimetre } from './body';
import { partName } from './names';

export const BODY_LIMITS = {
  joints: 100,
  bones: 200,
  muscles: 200,
  /** In metres. */
  shortestBone: 0.05,
  /** No joint lies further than this from the origin, along either axis. */
  reach: 50,
  name: 60,
  id: 1_000_000,
} as const;

const MOST_PLACES = 3;

/**
 * Why a body is refused, and the ids of the parts at fault. A fault that can be drawn names parts as they look, or by
 * place. One that only a file can have names the file's ids.
 */
export interface Fault {
  readonly message: string;
  readonly parts: readonly number[];
}

/** The first thing that keeps this body from being trained, or null. */
export function faultOf(body: Body, reach: number = BODY_LIMITS.reach): Fault | null {
  const fault = skeletonFault(body, reach);
  if (fault || body.muscles.length > 0) return fault;
  return refuse('A body needs at least one muscle, between two bones, or it cannot move.');
}

/** The same, but for a lack of muscles, which can be mended. */
export function skeletonFault(body: Body, reach: number = BODY_LIMITS.reach): Fault | null {
  return drawingFault(body, reach) ?? shapeFault(body);
}

/** The first thing that keeps it from even being shown in the editor. */
function drawingFault(body: Body, reach: number = BODY_LIMITS.reach): Fault | null {
  return sizeFault(body, reach) ?? idFault(body) ?? linkFault(body);
}

export function checkDrawing(body: Body): Body {
  return drawingFault(body) ? checkBody(body) : body;
}

export function checkBody(body: Body, reach?: number): Body {
  const fault = faultOf(body, reach);
  if (fault) throw new InputError(fault.message);
  return body;
}

export function checkSkeleton(body: Body): Body {
  return skeletonFault(body) ? checkBody(body) : body;
}

function refuse(message: string, ...parts: number[]): Fault {
  return { message, parts };
}

function placeOf({ x, y }: Joint): string {
  return `(${toMillimetre(x)}, ${toMillimetre(y)})`;
}

function sizeFault(body: Body, reach: number): Fault | null {
  for (const kind of ['joints', 'bones', 'muscles'] as const) {
    const count = body[kind].length;
    if (count > BODY_LIMITS[kind]) return refuse(`A body can have at most ${BODY_LIMITS[kind]} ${kind}, not ${count}.`);
  }
  if (body.name.length > BODY_LIMITS.name)
    return refuse(`A body's name can have at most ${BODY_LIMITS.name} characters.`);
  const far = body.joints.find(({ x, y }) => !(Math.max(Math.abs(x), Math.abs(y)) <= reach));
  return far ? refuse(`The joint at ${placeOf(far)} must lie within ${reach} m of the origin.`, far.id) : null;
}

function idFault({ joints, bones, muscles, nextId }: Body): Fault | null {
  const seen = new Set<number>();
  for (const { id } of [...joints, ...bones, ...muscles]) {
    if (!Number.isInteger(id) || id < 0 || id >= BODY_LIMITS.id) {
      return refuse(`An id must be a whole number from 0 to ${BODY_LIMITS.id - 1}, not ${id}.`);
    }
    if (seen.has(id)) return refuse(`Two parts have the id ${id}. Joints, bones and muscles share one set of ids.`, id);
    if (id >= nextId) return refuse(`nextId must be above every id, and part ${id} is not below ${nextId}.`, id);
    seen.add(id);
  }
  return null;
}

function linkFault({ joints, bones, muscles }: Body): Fault | null {
  for (const [kind, links, endKind, ends] of [
    ['Bone', bones, 'joint', joints],
    ['Muscle', muscles, 'bone', bones],
  ] as const) {
    const ids = new Set(ends.map(({ id }) => id));
    const pairs = new Map<string, number>();
    for (const { id, from, to } of links) {
      const missing = [from, to].find((end) => !ids.has(end));
      if (missing !== undefined)
        return refuse(`${kind} ${id} names ${endKind} ${missing}, and there is no such ${endKind}.`, id);
      if (from === to) return refuse(`${kind} ${id} joins ${endKind} ${from} to itself.`, id);
      const pair = `${Math.min(from, to)} and ${Math.max(from, to)}`;
      const twin = pairs.get(pair);
      // Two muscles side by side simply pull harder.
      if (twin !== undefined && kind === 'Bone')
        return refuse(`Bones ${twin} and ${id} both join joints ${pair}.`, twin, id);
      pairs.set(pair, id);
    }
  }
  return null;
}

function shapeFault(body: Body): Fault | null {
  const { joints, bones } = body;
  if (bones.length === 0) return refuse('A body needs at least one bone, between two joints.');
  const lengths = boneLengths(body);
  const short = bones.find((_, index) => lengths[index] < BODY_LIMITS.shortestBone - 1e-9);
  const joint = byId(joints);
  if (short) {
    const which = `The ${partName(body, short.id)} at ${placeOf(joint(short.from))}`;
    return refuse(`${which} is shorter than ${BODY_LIMITS.shortestBone * 100} cm.`, short.id);
  }

  const pieces = piecesOf(body).sort((a, b) => b.length - a.length);
  if (pieces.length > 1) {
    const loose = pieces.slice(1);
    const places = loose.slice(0, MOST_PLACES).map(([id]) => placeOf(joint(id)));
    const which =
      loose.length === 1
        ? `the ${loose[0].length === 1 ? 'joint' : 'piece'} at ${places[0]}`
        : `those at ${listed(loose.length > MOST_PLACES ? [...places, 'elsewhere'] : places)}`;
    return refuse(`The body is in ${pieces.length} pieces: no bone joins ${which} to the rest.`, ...loose.flat());
  }
  const both = joints.find(({ foot, head }) => foot && head);
  return both ? refuse(`The joint at ${placeOf(both)} cannot be both a foot and a head.`, both.id) : null;
}

/** The ids of the joints in each piece that bones hold together. */
function piecesOf({ joints, bones }: Body): number[][] {
  const left = new Set(joints.map(({ id }) => id));
  const pieces: number[][] = [];
  for (const start of left) {
    const piece = new Set([start]);
    for (const id of piece) for (const next of neighbours(bones, id)) piece.add(next);
    for (const id of piece) left.delete(id);
    pieces.push([...piece]);
  }
  return pieces;
}

function neighbours(bones: readonly Link[], id: number): number[] {
  return bones.flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : []));
}
