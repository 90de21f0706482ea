/** A course, compiled into the flat arrays that the solver reads. */
import { clamp } from '../../../../core/maths';
import { CELL, type Course, edgeOf, LEVEL_UNTIL, topOf } from '../terrain/course';
import { BONE_RADIUS, JOINT_RADIUS } from './constants';

/** A piece's first x, the x and y of its unit normal, and its offset: on its line, normal · point = offset. */
export const PIECE = 4;

export interface Surface {
  readonly cells: number;
  /**
   * Where the centre of a joint can rest: the ground, grown upward and sideways by a joint's radius. A piece for each cell,
   * and after the last the x at which it ends, which is Infinity.
   */
  readonly pieces: Float64Array;
  /** The x and y of each convex corner from left to right, raised by a bone's radius, and then Infinity. No other can meet a bone. */
  readonly corners: Float64Array;
  /** By cell: the index in `corners` of the first at or after its left edge. */
  readonly firstCorners: Int32Array;
}

const compiled = new WeakMap<Course, Surface>();

export function surfaceOf(course: Course): Surface {
  const surface = compiled.get(course) ?? compile(course);
  compiled.set(course, surface);
  return surface;
}

/** The index in `pieces` of the one below x. */
export function pieceAt({ cells, pieces }: Surface, x: number): number {
  const nearest = PIECE * clamp(Math.floor((x - LEVEL_UNTIL) / CELL + 1.5), 1, cells - 1);
  return x < pieces[nearest] ? nearest - PIECE : nearest;
}

function compile(course: Course): Surface {
  const cells = course.gaps.length;
  const slopeOf = (cell: number): number => (topOf(course, cell, 1) - topOf(course, cell, 0)) / CELL;
  const secant = (slope: number): number => Math.sqrt(1 + slope * slope);
  /** The height of the face at a cell's left edge. */
  const faceOf = (cell: number): number =>
    cell === 0 || cell === cells ? 0 : topOf(course, cell, 0) - topOf(course, cell - 1, 1);
  // Pieces that meet are raised alike, so that they still meet. The first and the last stay level.
  const raised = (cell: number, side: 0 | 1): number => {
    const other = cell + 2 * side - 1;
    const meets = cell > 0 && cell < cells - 1 && faceOf(cell + side) === 0;
    const atEnd = other === 0 || other === cells - 1;
    const own = secant(slopeOf(cell));
    const lift = !meets ? own : atEnd ? 1 : Math.max(own, secant(slopeOf(other)));
    return topOf(course, cell, side) + JOINT_RADIUS * lift;
  };

  const lineAt = (cell: number, x: number): number =>
    raised(cell, 0) + ((raised(cell, 1) - raised(cell, 0)) * (x - edgeOf(cell))) / CELL;
  /** The upper piece juts out over a face by a radius, or until a slope below it rises to meet it. */
  const startOf = (cell: number): number => {
    const x = edgeOf(cell);
    const side = Math.sign(faceOf(cell));
    const [atFace, atTip] = [x, x - side * JOINT_RADIUS].map((at) => side * (lineAt(cell, at) - lineAt(cell - 1, at)));
    return x - side * JOINT_RADIUS * (atTip >= 0 ? 1 : atFace > 0 ? atFace / (atFace - atTip) : 0);
  };

  const pieces = new Float64Array(PIECE * cells + 1).fill(Infinity);
  const corners: number[] = [];
  const firstCorners = new Int32Array(cells);
  for (let cell = 0; cell < cells; cell++) {
    const x = edgeOf(cell);
    const face = faceOf(cell);
    const left = raised(cell, 0);
    const slope = (raised(cell, 1) - left) / CELL;
    const ny = 1 / secant(slope);
    const from = cell === 0 ? -Infinity : face === 0 ? x : startOf(cell);
    pieces.set([from, -slope * ny, ny, (left - slope * x) * ny], PIECE * cell);
    firstCorners[cell] = corners.length;
    if (cell > 0 && (face !== 0 || slopeOf(cell) < slopeOf(cell - 1) - 1e-9)) {
      corners.push(x, Math.max(topOf(course, cell, 0), topOf(course, cell - 1, 1)) + BONE_RADIUS);
    }
  }
  return { cells, pieces, corners: Float64Array.from([...corners, Infinity]), firstCorners };
}
