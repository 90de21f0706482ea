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
  const pieces = new Float64Array(PIECE * cells + 1).fill(Infinity);
  const corners: number[] = [];
  const firstCorners = new Int32Array(cells);
  pieces.set([-Infinity, 0, 1, JOINT_RADIUS]);
  for (let cell = 1; cell < cells; cell++) {
    const x = edgeOf(cell);
    const top = topOf(course, cell, 0);
    const topBefore = topOf(course, cell - 1, 1);
    const slope = slopeOf(cell);
    const slopeBefore = slopeOf(cell - 1);
    const ny = 1 / secant(slope);
    pieces[PIECE * cell] = x + shiftOf(top - topBefore, slopeBefore, slope);
    pieces[PIECE * cell + 1] = -slope * ny;
    pieces[PIECE * cell + 2] = ny;
    pieces[PIECE * cell + 3] = (top - slope * x) * ny + JOINT_RADIUS;
    firstCorners[cell] = corners.length;
    if (top !== topBefore || slope < slopeBefore - 1e-9) corners.push(x, Math.max(top, topBefore) + BONE_RADIUS);
  }
  return { cells, pieces, corners: Float64Array.from([...corners, Infinity]), firstCorners };
}

/**
 * From the edge between two cells to where their pieces part. With no face that is where their lines cross. Over a face the
 * upper piece juts out by a radius, or until the lower one rises to meet it.
 */
function shiftOf(face: number, before: number, after: number): number {
  if (face === 0) return (-JOINT_RADIUS * (before + after)) / (secant(before) + secant(after));
  if (after <= before) return -Math.sign(face) * JOINT_RADIUS;
  const crossing = (face + JOINT_RADIUS * (secant(after) - secant(before))) / (before - after);
  return clamp(crossing, -JOINT_RADIUS, JOINT_RADIUS);
}

function secant(slope: number): number {
  return Math.sqrt(1 + slope * slope);
}
