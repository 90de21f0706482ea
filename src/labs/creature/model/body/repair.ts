/** Mends what `faultOf` would refuse in a file, wherever there is only one thing that its author can have meant. */
import { plural } from '../../../../core/words';
import { type Body, type Link, stood, toMillimetre } from './body';
import { BODY_LIMITS, checkBody } from './check';

export interface Reading {
  readonly body: Body;
  /** What was changed or left out, a sentence each. */
  readonly notes: string[];
}

const KINDS = ['joints', 'bones', 'muscles'] as const;

/** Throws an `InputError` for what cannot be mended. With `stand`, the body is centred and stood on the floor. */
export function repaired(drawn: Body, stand: boolean, check = checkBody): Reading {
  const notes: string[] = [];
  let body = withName(drawn, notes);
  if (isUnambiguous(body)) body = withUsableIds(withoutSpareParts(body, notes), notes);
  // Too many parts are refused before anything is worked out from them.
  if (KINDS.some((kind) => body[kind].length > BODY_LIMITS[kind])) checkBody(body);
  const far = body.joints.some(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > BODY_LIMITS.reach);
  if (far && !stand) notes.push('The body lay far from the origin, and was moved to it.');
  if (far || stand) body = stood(body);
  const joints = body.joints.map((joint) => ({ ...joint, x: toMillimetre(joint.x), y: toMillimetre(joint.y) }));
  return { body: check({ ...body, joints }), notes };
}

function withName(body: Body, notes: string[]): Body {
  const whole = body.name.replace(/\p{Cc}+/gu, ' ').trim();
  if (whole.length > BODY_LIMITS.name) notes.push(`The name was cut to ${BODY_LIMITS.name} characters.`);
  // The cut may fall inside a surrogate pair.
  const cut = whole.slice(0, BODY_LIMITS.name).replace(/\p{Cs}$/u, '');
  return { ...body, name: cut.toWellFormed().trim() };
}

/** Whether each end of each bone and muscle names exactly one part. */
function isUnambiguous({ joints, bones, muscles }: Body): boolean {
  const resolves = (links: readonly Link[], ends: readonly { id: number }[]): boolean => {
    const ids = new Set(ends.map(({ id }) => id));
    return ids.size === ends.length && links.every(({ from, to }) => ids.has(from) && ids.has(to));
  };
  return resolves(bones, joints) && resolves(muscles, bones);
}

function withoutSpareParts(body: Body, notes: string[]): Body {
  const firstOfPair = new Map<string, Link>();
  /** For each bone's id, that of the bone that stays in its place. */
  const heirs = new Map<number, number>();
  for (const bone of body.bones) {
    if (bone.from === bone.to) continue;
    const pair = `${Math.min(bone.from, bone.to)} ${Math.max(bone.from, bone.to)}`;
    const first = firstOfPair.get(pair) ?? bone;
    firstOfPair.set(pair, first);
    heirs.set(bone.id, first.id);
  }
  const bones = [...firstOfPair.values()];
  const held = new Set(bones.flatMap(({ from, to }) => [from, to]));
  const joints = body.joints.filter(({ id }) => held.has(id));
  const muscles = body.muscles.flatMap((muscle) => {
    const [from, to] = [heirs.get(muscle.from), heirs.get(muscle.to)];
    return from === undefined || to === undefined || from === to ? [] : [{ id: muscle.id, from, to }];
  });
  for (const [count, noun, why] of [
    [body.joints.length - joints.length, 'joint', 'that no bone holds'],
    [heirs.size - bones.length, 'bone', 'drawn on top of another'],
    [body.bones.length - heirs.size, 'bone', 'with both ends on one joint'],
    [body.muscles.length - muscles.length, 'muscle', 'that did not join two different bones'],
  ] as const) {
    if (count > 0) notes.push(`Left out ${plural(count, noun)} ${why}.`);
  }
  return { ...body, joints, bones, muscles };
}

function withUsableIds(body: Body, notes: string[]): Body {
  const ids = KINDS.flatMap((kind) => body[kind].map(({ id }) => id));
  const usable = new Set(ids.filter((id) => id >= 0 && id < BODY_LIMITS.id)).size === ids.length;
  if (usable && body.nextId <= BODY_LIMITS.id) {
    return { ...body, nextId: ids.reduce((next, id) => Math.max(next, id + 1), body.nextId) };
  }
  notes.push('The parts were numbered afresh, as some ids were out of range or used twice.');
  let nextId = 1;
  const renumber = <Part extends { id: number }>(parts: readonly Part[]) => {
    const fresh = parts.map((part) => ({ ...part, id: nextId++ }));
    const newIds = new Map(parts.map(({ id }, index) => [id, fresh[index].id]));
    const follow = (link: Link): Link => ({
      id: link.id,
      from: newIds.get(link.from) as number,
      to: newIds.get(link.to) as number,
    });
    return { parts: fresh, follow };
  };
  const joints = renumber(body.joints);
  const bones = renumber(body.bones.map(joints.follow));
  const muscles = renumber(body.muscles.map(bones.follow));
  return { name: body.name, joints: joints.parts, bones: bones.parts, muscles: muscles.parts, nextId };
}
