/**
 * Finds muscles that cannot bend the body. Bones keep their lengths, so the joints can only move at right angles to the
 * gradient of each bone's length (the rows of the rigidity matrix). A muscle has leverage if the gradient of its own
 * length has a part outside their span.
 */
import { stream, streamKey } from '../../../../core/rng';
import { type Body, byId, type Link } from './body';

interface IdleMuscles {
  /** Both bones lie in one rigid cluster, such as a triangle. */
  readonly rigid: readonly number[];
  /** The bones could move, but as drawn the muscle pulls along their line. */
  readonly straight: readonly number[];
}

/** That of a muscle across two equal bones about 3° from straight. */
const LEAST_LEVERAGE = 0.03;
const ROUNDING = 1e-7;

export function idleMuscles(body: Body): IdleMuscles {
  // A cluster that is rigid stays so with its joints anywhere, and a straight line does not survive scattering.
  const rng = stream(streamKey(0, 0, 'leverage'));
  const scattered = leverages({ ...body, joints: body.joints.map((joint) => ({ ...joint, x: rng(), y: rng() })) });
  const drawn = leverages(body);
  const ids = (idle: (place: number) => boolean): number[] =>
    body.muscles.filter((_, place) => idle(place)).map(({ id }) => id);
  return {
    rigid: ids((place) => scattered[place] < ROUNDING),
    straight: ids((place) => scattered[place] >= ROUNDING && drawn[place] < LEAST_LEVERAGE),
  };
}

/** By muscle: the most that its length changes for each metre that the joints move. */
function leverages({ joints, bones, muscles }: Body): number[] {
  const places = new Map(joints.map(({ id }, place) => [id, place]));
  const bone = byId(bones);
  const endsOf = ({ from, to }: Link): number[] => [from, to];

  /** The gradient of the distance between the centres of two equal groups of joints. */
  function gradient(first: number[], second: number[]): Float64Array {
    const terms = [...first, ...second].map((id, index) => ({
      place: places.get(id) as number,
      weight: (index < first.length ? 1 : -1) / first.length,
    }));
    const x = terms.reduce((sum, { place, weight }) => sum + weight * joints[place].x, 0);
    const y = terms.reduce((sum, { place, weight }) => sum + weight * joints[place].y, 0);
    const distance = Math.sqrt(x * x + y * y) || 1;
    const row = new Float64Array(2 * joints.length);
    for (const { place, weight } of terms) {
      row[2 * place] += (weight * x) / distance;
      row[2 * place + 1] += (weight * y) / distance;
    }
    return row;
  }

  const basis: Float64Array[] = [];
  for (const { from, to } of bones) {
    const row = gradient([from], [to]);
    const length = reduce(row, basis);
    if (length > ROUNDING) basis.push(row.map((value) => value / length));
  }
  return muscles.map(({ from, to }) => reduce(gradient(endsOf(bone(from)), endsOf(bone(to))), basis));
}

/** Takes from `row` what lies in the span of an orthonormal basis (Gram-Schmidt), and gives the length that is left. */
function reduce(row: Float64Array, basis: readonly Float64Array[]): number {
  for (const unit of basis) {
    const share = dot(row, unit);
    for (let i = 0; i < row.length; i++) row[i] -= share * unit[i];
  }
  return Math.sqrt(dot(row, row));
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}
