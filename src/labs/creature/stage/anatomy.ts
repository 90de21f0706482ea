/** How a body of points and lines is dressed: what is trunk and what is limb, and which limbs are on the far side. */
import { type Body, bodyLength, boneLengths } from '../model/body/body';
import { oncePer } from './reel';

/** Joints and bones are named by their places in the body's lists. */
export interface Anatomy {
  readonly length: number;
  /** The radius of a limb, in metres. */
  readonly girth: number;
  readonly joints: readonly Knuckle[];
  readonly bones: readonly Span[];
  /** Their ends are bones. */
  readonly muscles: readonly Span[];
  /** Triangles of bones, which are filled with flesh. */
  readonly plates: readonly (readonly [number, number, number])[];
  /** The heads, or the foremost joint of a body that has none. */
  readonly faces: readonly number[];
}

export interface Knuckle {
  /** As a multiple of the girth. */
  readonly bulk: number;
  readonly far: boolean;
  readonly neighbours: readonly number[];
}

export interface Span {
  readonly from: number;
  readonly to: number;
  readonly far: boolean;
}

const BULK = { head: 2.3, trunk: 1.55, limb: 1, tip: 0.7 };

export const anatomyOf = oncePer((body: Body): Anatomy => {
  const places = new Map([body.joints, body.bones].flatMap((parts) => parts.map(({ id }, place) => [id, place])));
  const ends = (links: Body['bones']) =>
    links.map(({ from, to }) => ({ from: places.get(from) as number, to: places.get(to) as number }));
  const boneEnds = ends(body.bones);
  const neighbours = body.joints.map((): number[] => []);
  for (const { from, to } of boneEnds) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const far = farJoints(body, neighbours);
  const joints = body.joints.map(({ head }, place) => {
    const count = neighbours[place].length;
    const bulk = head ? BULK.head : count > 2 ? BULK.trunk : count === 2 ? BULK.limb : BULK.tip;
    return { bulk, far: far.has(place), neighbours: neighbours[place] };
  });
  const bones = boneEnds.map((bone) => ({ ...bone, far: far.has(bone.from) || far.has(bone.to) }));
  const muscles = ends(body.muscles).map((span) => ({ ...span, far: bones[span.from].far || bones[span.to].far }));
  const plates = bones.flatMap(({ from, to }) =>
    neighbours[from]
      .filter((third) => third > Math.max(from, to) && neighbours[to].includes(third))
      .map((third) => [from, to, third] as const),
  );
  const heads = body.joints.flatMap(({ head }, place) => (head ? [place] : []));
  const reach = body.joints.map(({ x, y }) => x + y);
  const faces = heads.length > 0 ? heads : [reach.indexOf(Math.max(...reach))];
  const length = bodyLength(body);
  const lengths = boneLengths(body).sort((a, b) => a - b);
  const girth = Math.min(length / 26, lengths[lengths.length >> 1] / 5.5);
  return { length, girth, joints, bones, muscles, plates, faces };
});

/** A leg runs from a foot up to a fork. Of the legs that share a fork, every second one is on the far side. */
function farJoints({ joints }: Body, neighbours: readonly (readonly number[])[]): Set<number> {
  const far = new Set<number>();
  const legsAt = joints.map(() => 0);
  for (const [foot, joint] of joints.entries()) {
    if (!joint.foot || neighbours[foot].length !== 1) continue;
    const leg = [foot];
    let next = neighbours[foot][0];
    while (neighbours[next].length === 2 && !joints[next].head) {
      const [a, b] = neighbours[next];
      const onward = a === leg.at(-1) ? b : a;
      leg.push(next);
      next = onward;
    }
    if (neighbours[next].length > 2 && legsAt[next]++ % 2 === 1) for (const place of leg) far.add(place);
  }
  return far;
}
