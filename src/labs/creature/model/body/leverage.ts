/**
 * Finds muscles that cannot bend the body, and hinges that no muscle holds. Bones keep their lengths, so the joints can only
 * move at right angles to the gradient of each bone's length (the null space of the rigidity matrix). A muscle has leverage
 * if such a motion changes its own length.
 */
import { stream, streamKey } from '../../../../core/rng';
import { type Body, bendOf, byId, type Link } from './body';
import { bonesAt, limbsOf, otherEnd } from './limbs';
import { allMotions, freedom, type Gradient, hold, type Motions, ROUNDING } from './motions';

interface IdleMuscles {
  /** Both bones lie in one rigid cluster, such as a triangle. */
  readonly rigid: readonly number[];
  /** The bones could move, but as drawn the muscle pulls along their line. */
  readonly straight: readonly number[];
}

/** That of a muscle across two equal bones about 3° from straight. */
const LEAST_LEVERAGE = 0.03;

/** Two bones that meet at a joint. */
export interface Hinge {
  readonly pivot: number;
  readonly bones: readonly [number, number];
  /** That of the two which is further out along a limb. */
  readonly limb: number;
}

/** At a joint where more bones meet, each is paired with only so many others. */
const MOST_PARTNERS = 6;

export function idleMuscles(body: Body): IdleMuscles {
  const scattered = leverages(scatter(body));
  const drawn = leverages(body);
  const ids = (idle: (place: number) => boolean): number[] =>
    body.muscles.filter((_, place) => idle(place)).map(({ id }) => id);
  return {
    rigid: ids((place) => scattered[place] < ROUNDING),
    straight: ids((place) => scattered[place] >= ROUNDING && drawn[place] < LEAST_LEVERAGE),
  };
}

/**
 * For trying many places of a few joints: gives the straight muscles of a body that differs from this one only there.
 * The other bones are worked through once. `rigid` is this body's, and no move changes it.
 */
export function straightAfterMoving(body: Body, joints: readonly number[], rigid: readonly number[]) {
  const isMoved = ({ from, to }: Link): boolean => joints.includes(from) || joints.includes(to);
  const still = body.bones.filter((bone) => !isMoved(bone));
  const motions = motionsOf(body, still);
  return (moved: Body): number[] => {
    const copy = motions.map((motion) => motion.slice());
    const drawn = leveragesIn(motionsOf(moved, moved.bones.filter(isMoved), copy), moved);
    return moved.muscles.flatMap(({ id }, place) => (drawn[place] < LEAST_LEVERAGE && !rigid.includes(id) ? id : []));
  };
}

/** The hinges at which a muscle would have leverage, as the body is drawn. */
export function freeHinges(body: Body): Hinge[] {
  const hinges = hingesOf(body);
  const { rigid, straight } = idleMuscles({ ...body, muscles: hinges.map(muscleAt) });
  return hinges.filter((_, place) => !rigid.includes(place) && !straight.includes(place));
}

/** The fewest hinges that need a muscle before nothing swings freely. */
export function looseHinges(body: Body): Hinge[] {
  const hinges = hingesOf(body);
  const added = leverages(scatter({ ...body, muscles: [...body.muscles, ...hinges.map(muscleAt)] }), true);
  return hinges.filter((_, place) => added[body.muscles.length + place] > ROUNDING);
}

function muscleAt({ bones: [from, to] }: Hinge, id: number): Link {
  return { id, from, to };
}

/** The best for a muscle first: those within a limb or the trunk, then a limb on the trunk, each the nearer square the better. */
function hingesOf(body: Body): Hinge[] {
  const joint = byId(body.joints);
  const meeting = bonesAt(body);
  const limbs = limbsOf(body);
  const limbOf = (bone: Link) => limbs.find(({ bones }) => bones.includes(bone));
  const depth = (bone: Link): number => limbOf(bone)?.bones.toReversed().indexOf(bone) ?? -1;
  const outer = (bone: Link): number => depth(bone) + (limbOf(bone)?.kind === 'neck' ? 0.5 : 0);
  // What a muscle holds already is not what swings.
  const isWorked = ({ id }: Link): boolean => body.muscles.some(({ from, to }) => from === id || to === id);
  const ranked = body.joints.flatMap((pivot) =>
    meeting(pivot.id).flatMap((a, place, met) =>
      met.slice(place + 1, place + 1 + MOST_PARTNERS).map((b) => {
        const [first, second] = [a, b].map((bone) => joint(otherEnd(bone, pivot.id)));
        const onLimbs = limbOf(a) === limbOf(b) ? 0 : [a, b].filter(limbOf).length;
        const limb = outer(a) > outer(b) || (outer(a) === outer(b) && isWorked(b)) ? a.id : b.id;
        const hinge: Hinge = { pivot: pivot.id, bones: [a.id, b.id], limb };
        return { hinge, rank: onLimbs - Math.abs(bendOf(pivot, first, second)) / 2 };
      }),
    ),
  );
  return ranked.sort((a, b) => a.rank - b.rank).map(({ hinge }) => hinge);
}

/** A cluster that is rigid stays so with its joints anywhere, and a straight line does not survive scattering. */
function scatter(body: Body): Body {
  const rng = stream(streamKey(0, 0, 'leverage'));
  return { ...body, joints: body.joints.map((joint) => ({ ...joint, x: rng(), y: rng() })) };
}

/** By muscle: the most that its length changes for each metre that the joints move. `inTurn`, those before it hold still. */
function leverages(body: Body, inTurn = false): number[] {
  return leveragesIn(motionsOf(body, body.bones), body, inTurn);
}

function leveragesIn(motions: Motions, body: Body, inTurn = false): number[] {
  const bone = byId(body.bones);
  const gradient = gradientsOf(body);
  const endsOf = ({ from, to }: Link): number[] => [from, to];
  return body.muscles.map(({ from, to }) =>
    (inTurn ? hold : freedom)(motions, gradient(endsOf(bone(from)), endsOf(bone(to)))),
  );
}

/** What these bones leave of `motions`, which it changes. */
function motionsOf(body: Body, bones: readonly Link[], motions = allMotions(2 * body.joints.length)): Motions {
  const gradient = gradientsOf(body);
  for (const { from, to } of bones) hold(motions, gradient([from], [to]));
  return motions;
}

/** The gradient of the distance between the centres of two equal groups of joints. */
function gradientsOf({ joints }: Body): (first: number[], second: number[]) => Gradient {
  const places = new Map(joints.map(({ id }, place) => [id, place]));
  return (first, second) => {
    const terms = [...first, ...second].map((id, index) => ({
      place: places.get(id) as number,
      weight: (index < first.length ? 1 : -1) / first.length,
    }));
    const x = terms.reduce((sum, { place, weight }) => sum + weight * joints[place].x, 0);
    const y = terms.reduce((sum, { place, weight }) => sum + weight * joints[place].y, 0);
    const distance = Math.sqrt(x * x + y * y) || 1;
    return terms.map(({ place, weight }) => ({
      at: 2 * place,
      x: (weight * x) / distance,
      y: (weight * y) / distance,
    }));
  };
}
