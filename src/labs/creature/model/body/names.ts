/** Names that a person can find on the body, such as "front knee". A body faces right. */
import type { Vec2 } from '../../../../core/vec2';
import { type Body, bodyLength, byId, gap, hingeOf, type Joint, type Link } from './body';
import { bonesAt, type Limb, limbsOf, otherEnd } from './limbs';

/** What each kind of limb calls its parts. A muscle between a limb and the trunk works its `root`. */
const WORDS = {
  leg: { tip: 'foot', middle: 'knee', root: 'hip', first: 'thigh', bone: 'shin' },
  arm: { tip: 'hand', middle: 'elbow', root: 'shoulder', first: 'upper arm', bone: 'forearm' },
  neck: { tip: 'head', middle: 'neck', root: 'neck', first: 'neck bone', bone: 'neck bone' },
  tail: { tip: 'tail tip', middle: 'tail', root: 'tail', first: 'tail bone', bone: 'tail bone' },
} as const;
const ORDINALS = ['second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth'];

interface Named extends Vec2 {
  readonly id: number;
  name: string;
}

const known = new WeakMap<Body, ReadonlyMap<number, string>>();

/** In lower case. No two parts of a body have the same. */
export function partName(body: Body, id: number): string {
  if (!known.has(body)) known.set(body, namesOf(body));
  return known.get(body)?.get(id) ?? 'lost part';
}

function namesOf(body: Body): Map<number, string> {
  const joint = byId(body.joints);
  const bone = byId(body.bones);
  const meeting = bonesAt(body);
  const limbs = limbsOf(body);
  const sides = new Map<Limb, string>();
  for (const kind of Object.keys(WORDS)) {
    const alike = limbs.filter((limb) => limb.kind === kind).sort((a, b) => b.joints[0].x - a.joints[0].x);
    for (const [place, limb] of alike.entries()) sides.set(limb, placeWord(place, alike.length, 'front', 'back'));
  }
  const word = (limb: Limb, part: keyof (typeof WORDS)['leg']): string => sides.get(limb) + WORDS[limb.kind][part];

  function jointName(one: Joint): string {
    const limb = limbs.find(({ joints }) => joints.slice(0, -1).includes(one));
    if (limb?.joints[0] === one) return word(limb, 'tip');
    if (one.head) return 'head';
    if (limb?.kind === 'leg' && limb.joints[1] === one && limb.bones.length > 2) return `${sides.get(limb)}ankle`;
    if (limb) return word(limb, 'middle');
    const hung = limbs.filter(({ joints }) => joints.at(-1) === one).map(({ kind }) => kind);
    if (hung.includes('leg')) return 'hip';
    if (one.foot) return 'foot';
    if (hung.includes('arm')) return 'shoulder';
    const heads = meeting(one.id).flatMap((link) => [joint(otherEnd(link, one.id))].filter(({ head }) => head));
    return heads.some((head) => gap(head, one) < bodyLength(body) / 3) ? 'neck' : 'spine';
  }
  const joints = distinct(body.joints.map((one) => ({ ...one, name: jointName(one) })));

  function boneName(one: Link): string {
    const limb = limbs.find(({ bones }) => bones.includes(one));
    return limb ? word(limb, limb.bones.at(-1) === one ? 'first' : 'bone') : 'trunk bone';
  }
  const bones = body.bones.map((one) => ({ ...between(one, joint), name: boneName(one) }));

  function muscleName({ from, to }: Link): string {
    const pivot = hingeOf(bone(from), bone(to))?.pivot;
    const [first, second] = [from, to].map((id) => limbs.find(({ bones }) => bones.includes(bone(id))));
    const limb = second?.kind === 'leg' && first?.kind !== 'leg' ? second : (first ?? second);
    if (pivot === undefined) return limb ? `long ${sides.get(limb)}${limb.kind}` : 'trunk';
    if (!limb || first === second) return byId(joints)(pivot).name;
    return first?.kind === 'leg' && second?.kind === 'leg' ? 'stride' : word(limb, 'root');
  }
  const middle = byId(bones);
  const muscles = body.muscles.map((one) => ({ ...between(one, middle), name: `${muscleName(one)} muscle` }));
  return new Map(distinct([...joints, ...bones, ...muscles]).map(({ id, name }) => [id, name]));
}

function between({ id, from, to }: Link, end: (id: number) => Vec2): Vec2 & { id: number } {
  return { id, x: (end(from).x + end(to).x) / 2, y: (end(from).y + end(to).y) / 2 };
}

/** Tells namesakes apart by where they lie, along the way in which they are most spread. */
function distinct(parts: Named[]): Named[] {
  for (;;) {
    const groups = new Map<string, Named[]>();
    for (const part of parts) groups.set(part.name, [...(groups.get(part.name) ?? []), part]);
    if (groups.size === parts.length) return parts;
    for (const group of groups.values()) {
      const spread = (axis: 'x' | 'y'): number =>
        Math.max(...group.map((part) => part[axis])) - Math.min(...group.map((part) => part[axis]));
      const isRow = spread('x') >= spread('y') && !/^(front|back) /.test(group[0].name);
      const [axis, first, last] = isRow ? (['x', 'front', 'back'] as const) : (['y', 'upper', 'lower'] as const);
      group.sort((a, b) => b[axis] - a[axis] || a.id - b.id);
      for (const [place, part] of group.entries()) part.name = placeWord(place, group.length, first, last) + part.name;
    }
  }
}

/** With a space after it, or empty for the only one. */
function placeWord(place: number, count: number, first: string, last: string): string {
  if (count === 1) return '';
  if (place === 0) return `${first} `;
  if (place === count - 1) return `${last} `;
  if (count === 3) return 'middle ';
  const rank = place + 1;
  const ending = (rank % 100 >= 20 || rank % 100 < 10 ? ['th', 'st', 'nd', 'rd'][rank % 10] : null) ?? 'th';
  return `${ORDINALS[place - 1] ?? rank + ending} `;
}
