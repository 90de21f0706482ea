/** The ground, as a row of cells. Each has a straight top, and where two tops do not meet there is a vertical face. Metres. */
import { clamp } from '../../../../core/maths';

/** The width of a cell. */
export const CELL = 0.25;
/** All ground before this x is level, at y = 0. Bodies start there. */
export const LEVEL_UNTIL = 2;
/** A gap's bottom lies so far below its rims. */
export const GAP_DEPTH = 3;
/** Rise over run. Steeper ground is cut into steps. */
export const STEEPEST = 1;

/** A point of the ground's line, which begins at (`LEVEL_UNTIL`, 0). Its x is a whole number of cells, and never goes back. */
export interface Waypoint {
  readonly x: number;
  readonly y: number;
  /** Whether the way here from the point before is a gap. */
  readonly gap?: boolean;
}

/** The first and last cells are level, and go on for ever. Where a course may be null, null is the flat floor. */
export interface Course {
  /** Two a cell: its top at the left and at the right. Over a gap they run from rim to rim. */
  readonly levels: Float64Array;
  /** By cell: 1 for a gap. */
  readonly gaps: Uint8Array;
}

export function courseThrough(points: readonly Waypoint[]): Course {
  const levels = [0, 0];
  const gaps = [0];
  let from: Waypoint = { x: LEVEL_UNTIL, y: 0 };
  for (const to of points) {
    const cells = Math.round((to.x - from.x) / CELL);
    const rise = (to.y - from.y) / cells;
    for (let cell = 0; cell < cells; cell++) {
      const left = from.y + rise * cell;
      const right = cell === cells - 1 ? to.y : from.y + rise * (cell + 1);
      if (Math.abs(rise) <= STEEPEST * CELL + 1e-9) levels.push(left, right);
      else levels.push(left + rise / 2, left + rise / 2);
      gaps.push(to.gap ? 1 : 0);
    }
    from = to;
  }
  return { levels: Float64Array.from([...levels, from.y, from.y]), gaps: Uint8Array.from([...gaps, 0]) };
}

export function cellAt({ gaps }: Course, x: number): number {
  return clamp(Math.floor((x - LEVEL_UNTIL) / CELL) + 1, 0, gaps.length - 1);
}

/** The x at which a cell begins. */
export function edgeOf(cell: number): number {
  return LEVEL_UNTIL + (cell - 1) * CELL;
}

/** The height of solid ground at the left (0) or the right (1) of a cell. */
export function topOf({ levels, gaps }: Course, cell: number, side: 0 | 1): number {
  return levels[2 * cell + side] - GAP_DEPTH * gaps[cell];
}

/** The height of the way at x, as if gaps were bridged. A body's heights are measured from it. */
export function levelAt(course: Course | null, x: number): number {
  if (!course) return 0;
  const cell = cellAt(course, x);
  const left = course.levels[2 * cell];
  return left + ((course.levels[2 * cell + 1] - left) * (x - edgeOf(cell))) / CELL;
}

export function isGapAt(course: Course | null, x: number): boolean {
  return course !== null && course.gaps[cellAt(course, x)] === 1;
}

/** The height of solid ground at x. In a gap that is its bottom. */
export function heightAt(course: Course | null, x: number): number {
  return levelAt(course, x) - (isGapAt(course, x) ? GAP_DEPTH : 0);
}
