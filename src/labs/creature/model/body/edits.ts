/**
 * What a person can do to a body. An edit that changes nothing gives back the same object, and one that cannot be made
 * throws an `InputError`. The result is a drawing: no part names a missing one, but it may not be ready to train.
 */
import { InputError } from '../../../../core/input-error';
import { clamp } from '../../../../core/maths';
import type { Vec2 } from '../../../../core/vec2';
import { type Body, byId, gap, type Joint, type Link, toMillimetre } from './body';
import { BODY_LIMITS } from './check';

export const EMPTY_BODY: Body = { name: 'My creature', joints: [], bones: [], muscles: [], nextId: 1 };

/** A body, and the id of the part that was added to it or was there already. */
export type Added = readonly [body: Body, id: number];

export function addJoint(body: Body, at: Vec2): Added {
  const [grown, id] = withRoom(body, 'joints');
  return [{ ...grown, joints: [...body.joints, { id, ...placed(at), foot: false, head: false }] }, id];
}

export function addBone(body: Body, from: number, to: number): Added {
  const twin = between(body.bones, from, to);
  if (twin) return [body, twin.id];
  const joint = byId(body.joints);
  if (gap(joint(from), joint(to)) < BODY_LIMITS.shortestBone - 1e-9) {
    throw new InputError(`A bone must be at least ${BODY_LIMITS.shortestBone * 100} cm long.`);
  }
  const [grown, id] = withRoom(body, 'bones');
  return [{ ...grown, bones: [...body.bones, { id, from, to }] }, id];
}

export function addMuscle(body: Body, from: number, to: number): Added {
  if (from === to) throw new InputError('A muscle joins two different bones.');
  const twin = between(body.muscles, from, to);
  if (twin) return [body, twin.id];
  const [grown, id] = withRoom(body, 'muscles');
  return [{ ...grown, muscles: [...body.muscles, { id, from, to }] }, id];
}

/** Puts a new joint into a bone. The longer half keeps the bone's id, and so its muscles. */
export function splitBone(body: Body, id: number, at: Vec2): Added {
  const joint = byId(body.joints);
  const { from, to } = byId(body.bones)(id);
  const [near, far] = gap(joint(from), at) < gap(joint(to), at) ? [from, to] : [to, from];
  const [grown, middle] = addJoint(body, at);
  const bones = grown.bones.map((bone) => (bone.id === id ? { id, from: far, to: middle } : bone));
  return [addBone({ ...grown, bones }, middle, near)[0], middle];
}

/** Moves a joint, or both ends of a bone. */
export function movePart(body: Body, id: number, by: Vec2): Body {
  const bone = body.bones.find((each) => each.id === id);
  const ids = bone ? [bone.from, bone.to] : [id];
  const joints = body.joints.map((joint) =>
    ids.includes(joint.id) ? { ...joint, ...placed({ x: joint.x + by.x, y: joint.y + by.y }) } : joint,
  );
  return joints.some((joint, place) => gap(joint, body.joints[place]) > 0) ? { ...body, joints } : body;
}

/** The part with all that hangs on it: a joint's bones, and a bone's muscles. */
export function dependants({ bones, muscles }: Body, id: number): Set<number> {
  const ids = new Set([id]);
  for (const link of [...bones, ...muscles]) if (ids.has(link.from) || ids.has(link.to)) ids.add(link.id);
  return ids;
}

/** The ids of the parts that are new, or other than they were. */
export function changedParts(before: Body, after: Body): Set<number> {
  const partsOf = ({ joints, bones, muscles }: Body) => [...joints, ...bones, ...muscles];
  const old = new Set(partsOf(before).map((part) => JSON.stringify(part)));
  return new Set(partsOf(after).flatMap((part) => (old.has(JSON.stringify(part)) ? [] : part.id)));
}

export function removePart(body: Body, id: number): Body {
  const gone = dependants(body, id);
  const kept = <T extends Joint | Link>(parts: readonly T[]): T[] => parts.filter((part) => !gone.has(part.id));
  return { ...body, joints: kept(body.joints), bones: kept(body.bones), muscles: kept(body.muscles) };
}

/** Sets the mark or takes it off. A joint holds one mark at most. */
export function toggleMark(body: Body, id: number, mark: 'foot' | 'head'): Body {
  const joints = body.joints.map((joint) =>
    joint.id === id ? { ...joint, foot: false, head: false, [mark]: !joint[mark] } : joint,
  );
  return { ...body, joints };
}

/** Faces the other way. */
export function flipped(body: Body): Body {
  if (body.joints.every(({ x }) => x === 0)) return body;
  return { ...body, joints: body.joints.map((joint) => ({ ...joint, x: 0 - joint.x })) };
}

/** Adds the reflection in x = 0 of each part that has none yet. A joint on that line is its own. */
export function mirrored(body: Body): Body {
  let whole = body;
  const images = new Map<number, number>();
  const imageOf = (id: number): number => images.get(id) as number;
  const note = (id: number, [grown, image]: Added): void => {
    whole = grown;
    images.set(id, image);
  };
  for (const { id, x, y, foot, head } of body.joints) {
    const at = { x: -x, y };
    const twin = body.joints.find((other) => gap(other, at) < BODY_LIMITS.shortestBone / 2);
    note(id, twin ? [whole, twin.id] : addJoint(whole, at));
    if (!twin && (foot || head)) whole = toggleMark(whole, imageOf(id), foot ? 'foot' : 'head');
  }
  for (const { id, from, to } of body.bones) note(id, addBone(whole, imageOf(from), imageOf(to)));
  for (const { id, from, to } of body.muscles) note(id, addMuscle(whole, imageOf(from), imageOf(to)));
  return whole;
}

function between(links: readonly Link[], a: number, b: number): Link | undefined {
  return links.find(({ from, to }) => (from === a && to === b) || (from === b && to === a));
}

function placed({ x, y }: Vec2): Vec2 {
  const within = (metres: number): number => toMillimetre(clamp(metres, -BODY_LIMITS.reach, BODY_LIMITS.reach));
  return { x: within(x), y: within(y) };
}

/** Takes an id for one more part of this kind. */
function withRoom(body: Body, kind: 'joints' | 'bones' | 'muscles'): Added {
  if (body[kind].length >= BODY_LIMITS[kind]) {
    throw new InputError(`A body can have at most ${BODY_LIMITS[kind]} ${kind}.`);
  }
  if (body.nextId >= BODY_LIMITS.id) throw new InputError(`This body has used all of its ${BODY_LIMITS.id} ids.`);
  return [{ ...body, nextId: body.nextId + 1 }, body.nextId];
}
