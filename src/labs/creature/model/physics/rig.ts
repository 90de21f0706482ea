/** A body, compiled into the flat arrays that the solver reads. */
import { type Body, bendOf, byId, gap, hingeOf, type Link } from '../body/body';

/** A joint's x, y, and how far it moves along each in one substep. Indexes in a rig point at its x. */
export const STRIDE = 4;

const JOINT_KG = 1;
const BONE_KG = 1;
/** A hinge stops about 10° short of straight and of folded shut, so a knee cannot turn inside out. */
const LEAST_BEND = 0.17;
/** A hinge that is drawn straighter than this, about 3°, has no side to keep to. */
const STRAIGHT = 0.05;

export interface Rig {
  readonly body: Body;
  /** By joint. Each bone's mass is shared between its ends. */
  readonly masses: Float64Array;
  readonly inverseMasses: Float64Array;
  readonly totalMass: number;
  readonly isFoot: Uint8Array;
  /** Two indexes a bone. */
  readonly boneEnds: Int32Array;
  readonly boneLengths: Float64Array;
  /** Four indexes a muscle: the ends of one bone, then of the other. */
  readonly muscleEnds: Int32Array;
  readonly restLengths: Float64Array;
  /** By muscle: the change in its ends' speed apart, for each unit of impulse. */
  readonly muscleGive: Float64Array;
  /** Three indexes a hinge: the pivot, then the far ends of its bones, anticlockwise as drawn. */
  readonly hingeEnds: Int32Array;
  /** By hinge: the least that the cross product of its bones may be. */
  readonly hingeLimits: Float64Array;
  /** By hinge, rising: a number for its ends, which is the same in every shape of one body. */
  readonly hingeNames: Int32Array;
}

export function rigOf(body: Body): Rig {
  const { joints, bones, muscles } = body;
  const joint = byId(joints);
  const bone = byId(bones);
  const places = new Map(joints.map(({ id }, place) => [id, place]));
  const placeOf = (id: number): number => places.get(id) as number;
  const indexes = (ids: number[]): Int32Array => new Int32Array(ids.map((id) => STRIDE * placeOf(id)));
  const endsOf = ({ from, to }: Link): number[] => [from, to];
  const middle = ({ from, to }: Link) => ({
    x: (joint(from).x + joint(to).x) / 2,
    y: (joint(from).y + joint(to).y) / 2,
  });

  const masses = new Float64Array(joints.length).fill(JOINT_KG);
  for (const id of bones.flatMap(endsOf)) masses[placeOf(id)] += BONE_KG / 2;
  const inverseMasses = masses.map((mass) => 1 / mass);
  // Half of a muscle's pull goes to each end of each bone, so on a joint that the two share it cancels.
  const give = ({ from, to }: Link): number => {
    const ends = [...endsOf(bone(from)), ...endsOf(bone(to))];
    const moved = ends.filter((id) => ends.indexOf(id) === ends.lastIndexOf(id));
    return moved.reduce((total, id) => total + inverseMasses[placeOf(id)] / 4, 0);
  };
  const hinges = hingesOf(body);
  return {
    body,
    masses,
    inverseMasses,
    totalMass: joints.length * JOINT_KG + bones.length * BONE_KG,
    isFoot: new Uint8Array(joints.map(({ foot }) => Number(foot))),
    boneEnds: indexes(bones.flatMap(endsOf)),
    boneLengths: new Float64Array(bones.map(({ from, to }) => gap(joint(from), joint(to)))),
    muscleEnds: indexes(muscles.flatMap(({ from, to }) => [...endsOf(bone(from)), ...endsOf(bone(to))])),
    restLengths: new Float64Array(muscles.map(({ from, to }) => gap(middle(bone(from)), middle(bone(to))))),
    muscleGive: new Float64Array(muscles.map(give)),
    hingeEnds: indexes(hinges.flatMap(({ ends }) => ends)),
    hingeLimits: new Float64Array(hinges.map(({ limit }) => limit)),
    hingeNames: new Int32Array(hinges.map(({ name }) => name)),
  };
}

interface Hinge {
  readonly ends: number[];
  readonly limit: number;
  readonly name: number;
}

/** Two bones form a hinge if a muscle works the angle between them, or if they alone meet at a joint. */
function hingesOf({ joints, bones, muscles }: Body): Hinge[] {
  const joint = byId(joints);
  const bone = byId(bones);
  const meeting = new Map<number, Link[]>(joints.map(({ id }) => [id, []]));
  for (const one of bones) for (const end of [one.from, one.to]) meeting.get(end)?.push(one);
  const pairs = [
    ...muscles.map(({ from, to }) => [bone(from), bone(to)]),
    ...[...meeting.values()].filter((met) => met.length === 2),
  ];

  const hinges = new Map<string, Hinge>();
  for (const [pair, [a, b]] of pairs.entries()) {
    const hinge = hingeOf(a, b);
    if (!hinge) continue;
    const { pivot, first, second } = hinge;
    const bend = bendOf(joint(pivot), joint(first), joint(second));
    const inTriangle = meeting.get(first)?.some(({ from, to }) => from === second || to === second);
    if (Math.abs(bend) < STRAIGHT || inTriangle) continue;
    const ends = bend > 0 ? [pivot, first, second] : [pivot, second, first];
    const lengths = gap(joint(pivot), joint(first)) * gap(joint(pivot), joint(second));
    const limit = lengths * Math.min(LEAST_BEND, Math.abs(bend) * 0.9);
    if (!hinges.has(ends.join())) hinges.set(ends.join(), { ends, limit, name: 2 * pair + Number(bend > 0) });
  }
  return [...hinges.values()];
}
