/** The edits that answer the editor's warnings. None takes a part away, and each throws an `InputError` at a limit of size. */
import { mean } from '../../../../core/statistics';
import type { Vec2 } from '../../../../core/vec2';
import { type Body, bendOf, bodyLength, boneLengths, byId, gap, hingeOf, type Joint, type Link } from './body';
import { BODY_LIMITS } from './check';
import { addBone, addJoint, addMuscle, movePart, splitBone } from './edits';
import { freeHinges, type Hinge, idleMuscles, looseHinges, straightAfterMoving } from './leverage';
import { bonesAt, heightOf, limbsOf, lowJoints, otherEnd } from './limbs';

/** A straight joint is moved aside by this share of its shorter bone, which bends it by about 30°. */
const BEND = 0.27;
/** A new leg puts its foot this share of the body's height beyond the middle. */
const STANCE = 0.4;

/** The ends that reach the floor, or else the lowest joints. */
export function withFeet(body: Body): Body {
  const meeting = bonesAt(body);
  const low = lowJoints(body).filter(({ head }) => !head);
  const tips = low.filter(({ id }) => meeting(id).length === 1);
  const feet = tips.length > 1 ? tips : low;
  if (feet.length === 0) return withLeg(body);
  return { ...body, joints: body.joints.map((joint) => (feet.includes(joint) ? { ...joint, foot: true } : joint)) };
}

/**
 * Feet, with the legs above them ready to walk: muscles at their loose joints, and a long one from the trunk to each
 * shin. That swings a leg much further than the muscles at its hip and knee can.
 */
export function withWalkingLegs(drawn: Body): Body {
  const footed = withFeet(drawn);
  const legs = limbsOf(footed).filter(({ kind }) => kind === 'leg');
  const inLeg = (id: number): boolean => legs.some(({ bones }) => bones.some((bone) => bone.id === id));
  let body = withMuscles(footed, ({ bones }) => bones.some(inLeg));
  for (const { joints, bones } of legs.filter((leg) => leg.bones.length > 1)) {
    const [shin, thigh] = bones.slice(-2);
    const trunk = bonesAt(body)(joints[bones.length].id).filter(({ id }) => !inLeg(id));
    const pulls = (bone: Link): boolean =>
      body.muscles.some(({ from, to }) => [from, to].includes(bone.id) && [from, to].includes(thigh.id));
    const anchor = trunk.find(pulls) ?? trunk[0];
    if (anchor) [body] = addMuscle(body, anchor.id, shin.id);
  }
  return withBends(body, ({ id }) => id >= drawn.nextId);
}

/** How far the middle of the body lies inside the joints that it stands on, to the rear and to the front. */
export function footing(body: Body): { middle: number; rear: number; front: number } {
  const middle = mean(body.joints.map(({ x }) => x));
  const xs = lowJoints(body).map(({ x }) => x);
  return { middle, rear: middle - Math.min(...xs), front: Math.max(...xs) - middle };
}

/** One more leg, with a knee and muscles, on the side where the body has least support. */
export function withLeg(body: Body): Body {
  const { middle, rear, front } = footing(body);
  const side = front <= rear ? 1 : -1;
  const floor = Math.min(...body.joints.map(({ y }) => y));
  const size = Math.max(heightOf(body), bodyLength(body) / 2, 0.4);
  const foot = { x: middle + side * (Math.max(Math.min(front, rear), 0) + STANCE * size), y: floor };
  const above = { x: (middle + foot.x) / 2, y: floor + 0.6 * size };
  const inLegs = limbsOf(body).flatMap(({ kind, joints }) => (kind === 'neck' ? joints[0] : joints.slice(0, -1)));
  const cost = (joint: Joint): number => gap(joint, above) + (inLegs.includes(joint) ? size / 2 : 0);
  const hip = body.joints.reduce((best, joint) => (cost(joint) < cost(best) ? joint : best));
  const [kneed, knee] = addJoint(body, aside(hip, foot, (side * BEND) / 2));
  const [footed, tip] = addJoint(kneed, foot);
  const [half, thigh] = addBone(footed, hip.id, knee);
  const [whole, shin] = addBone(half, knee, tip);
  const joints = whole.joints.map((joint) => (joint.id === tip ? { ...joint, foot: true } : joint));
  return withMuscles({ ...whole, joints }, ({ bones }) => bones.includes(thigh) || bones.includes(shin));
}

/** A muscle at each loose hinge that is `wanted`, and a bend where one would pull along a straight line. */
export function withMuscles(body: Body, wanted: (hinge: Hinge) => boolean): Body {
  let grown = body;
  for (const { bones } of looseHinges(body).filter(wanted)) [grown] = addMuscle(grown, ...bones);
  return withBends(grown, ({ id }) => id >= body.nextId);
}

/** Holds these hinges still, each with a bone across it. */
export function withBraces(body: Body, wanted: (hinge: Hinge) => boolean): Body {
  let grown = body;
  for (const hinge of looseHinges(body).filter(wanted)) {
    const [a, b] = hinge.bones.map(byId(body.bones));
    const ends = [a, b].map((bone) => otherEnd(bone, hinge.pivot));
    const [first, second] = ends.map(byId(body.joints));
    const isRoomy = gap(first, second) >= BODY_LIMITS.shortestBone && grown.bones.length < BODY_LIMITS.bones;
    [grown] = isRoomy ? addBone(grown, first.id, second.id) : addMuscle(grown, a.id, b.id);
  }
  return grown;
}

/** Moves one joint of each muscle that pulls along a straight line. A muscle that this cannot help is moved itself. */
export function withBends(body: Body, wanted: (muscle: Link) => boolean = () => true): Body {
  const idle = idleMuscles(body);
  let [bent, straight] = [body, idle.straight];
  for (const muscle of body.muscles.filter(wanted)) {
    if (!straight.includes(muscle.id)) continue;
    const ends = [muscle.from, muscle.to].map(byId(body.bones)).flatMap(({ from, to }) => [from, to]);
    const straightOf = straightAfterMoving(bent, ends, idle.rigid);
    for (const tried of bendings(bent, muscle)) {
      const left = straightOf(tried);
      if (left.includes(muscle.id) || left.length >= straight.length) continue;
      [bent, straight] = [tried, left];
      break;
    }
  }
  const stubborn = bent.muscles.filter((muscle) => wanted(muscle) && straight.includes(muscle.id));
  return stubborn.length === 0 ? bent : withMusclesMoved(bent, stubborn);
}

/** The shared joint first, and the way that it leans already. */
function* bendings(body: Body, { from, to }: Link): Generator<Body> {
  const joint = byId(body.joints);
  const [a, b] = [from, to].map(byId(body.bones));
  const hinge = hingeOf(a, b);
  const lean = hinge && bendOf(joint(hinge.pivot), joint(hinge.first), joint(hinge.second));
  for (const id of new Set([hinge?.pivot ?? a.from, a.from, a.to, b.from, b.to])) {
    const own = [a, b].filter((bone) => bone.from === id || bone.to === id);
    const [near, far] = [joint(id), joint(otherEnd(own[0], id))];
    const length = Math.min(...own.map((bone) => gap(joint(bone.from), joint(bone.to))));
    const share = ((lean && lean > 0 ? -BEND : BEND) * length) / gap(near, far);
    for (const way of [share, -share]) {
      const moved = movePart(body, id, { x: way * (near.y - far.y), y: way * (far.x - near.x) });
      if (Math.min(...boneLengths(moved)) >= BODY_LIMITS.shortestBone) yield moved;
    }
  }
}

/** Puts these muscles across hinges that can bend, loose ones first. A body with none has its frame opened, or gets a leg. */
export function withMusclesMoved(body: Body, idle: readonly Link[]): Body {
  const free = freeHinges(body);
  if (free.length === 0) {
    const open = opened(body) ?? withLeg(body);
    const { rigid, straight } = idleMuscles(open);
    const left = idle.filter(({ id }) => rigid.includes(id) || straight.includes(id));
    return left.length === 0 ? open : withMusclesMoved(open, left);
  }
  const isFree = ({ bones }: Hinge): boolean => free.some((hinge) => `${hinge.bones}` === `${bones}`);
  const places = [...looseHinges({ ...body, muscles: body.muscles.filter((one) => !idle.includes(one)) }), ...free];
  const usable = places.filter(isFree);
  const muscles = body.muscles.map((muscle) => {
    if (!idle.includes(muscle)) return muscle;
    const [from, to] = usable[idle.indexOf(muscle) % usable.length].bones;
    return { id: muscle.id, from, to };
  });
  return { ...body, muscles };
}

/** With a bent joint in its lowest long bone. Null if that frees no hinge. */
function opened(body: Body): Body | null {
  const joint = byId(body.joints);
  const lengths = boneLengths(body);
  const least = Math.max(0.6 * Math.max(...lengths), 2 * BODY_LIMITS.shortestBone);
  const level = ({ from, to }: Link): number => joint(from).y + joint(to).y;
  const [bone] = body.bones.filter((_, place) => lengths[place] >= least).sort((a, b) => level(a) - level(b));
  if (!bone) return null;
  const [left, right] = [joint(bone.from), joint(bone.to)].sort((a, b) => a.x - b.x);
  const [open] = splitBone(body, bone.id, aside(left, right, BEND));
  return freeHinges(open).length > 0 ? open : null;
}

/** Half-way from `a` to `b`, and to the left of that line by a share of its length. */
function aside(a: Vec2, b: Vec2, share: number): Vec2 {
  return { x: (a.x + b.x) / 2 - share * (b.y - a.y), y: (a.y + b.y) / 2 + share * (b.x - a.x) };
}
