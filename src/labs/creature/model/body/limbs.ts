/** Reads a drawing as a person would: which strokes are legs, a neck, a tail or arms. The rest is trunk. */
import { type Body, byId, type Joint, type Link } from './body';

export interface Limb {
  readonly kind: 'leg' | 'neck' | 'tail' | 'arm';
  /** From the tip inwards. The last is the joint of the trunk that it hangs on. */
  readonly joints: readonly Joint[];
  /** `bones[i]` joins `joints[i]` to the next. */
  readonly bones: readonly Link[];
}

/** A joint in this lowest share of the body's height is near the floor. */
const LOW = 0.2;

export function heightOf({ joints }: Pick<Body, 'joints'>): number {
  const ys = joints.map(({ y }) => y);
  return Math.max(...ys) - Math.min(...ys);
}

export function lowJoints(body: Body): Joint[] {
  const top = Math.min(...body.joints.map(({ y }) => y)) + LOW * heightOf(body);
  return body.joints.filter(({ y }) => y <= top);
}

/** By the id of a joint, the bones that meet there. */
export function bonesAt({ joints, bones }: Body): (id: number) => Link[] {
  const meeting = new Map(joints.map(({ id }): [number, Link[]] => [id, []]));
  for (const bone of bones) for (const end of [bone.from, bone.to]) meeting.get(end)?.push(bone);
  return (id) => meeting.get(id) as Link[];
}

export function otherEnd({ from, to }: Link, id: number): number {
  return from === id ? to : from;
}

/** A limb runs from a free end to a fork, or to where a leg or a neck turns into a level back. */
export function limbsOf(body: Body): Limb[] {
  const joint = byId(body.joints);
  const meeting = bonesAt(body);
  const low = lowJoints(body);
  const taken = new Set<Link>();
  const tips = body.joints.filter(({ id }) => meeting(id).length === 1).sort((a, b) => a.y - b.y);
  const limbs = tips.flatMap((tip): Limb[] => {
    const isLeg = tip.foot || (!tip.head && low.includes(tip));
    const [joints, bones] = [[tip], [] as Link[]];
    for (let at = tip; at === tip || (meeting(at.id).length === 2 && !at.head); ) {
      const bone = meeting(at.id).find((each) => !taken.has(each));
      if (!bone) break;
      const next = joint(otherEnd(bone, at.id));
      const isLevel = Math.abs(next.x - at.x) > 2 * Math.abs(next.y - at.y);
      const turns = isLeg ? !at.foot && (isLevel || next.y < at.y) : tip.head && isLevel;
      const isBack = turns && (bones.length > 1 || meeting(next.id).length < 3 || tip.head);
      if (at !== tip && isBack) break;
      taken.add(bone);
      bones.push(bone);
      joints.push(next);
      at = next;
    }
    return bones.length === 0 ? [] : [{ kind: isLeg ? 'leg' : tip.head ? 'neck' : 'arm', joints, bones }];
  });
  const hips = limbs.flatMap(({ kind, joints }) => (kind === 'leg' ? joints.slice(-1) : []));
  const behind = Math.min(...hips.map(({ x }) => x)) - LOW * heightOf(body);
  return limbs.map((limb) => {
    const root = limb.joints[limb.bones.length];
    const isTail = limb.kind === 'arm' && limb.joints[0].x < root.x && (hips.includes(root) || root.x < behind);
    return isTail ? { ...limb, kind: 'tail' } : limb;
  });
}
