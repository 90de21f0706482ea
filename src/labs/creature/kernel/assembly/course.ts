/** `model/terrain/course.ts` and `model/physics/surface.ts`. Each lane has a course of its own, and `lane` is its address in a row. */
import { CELLS, CORNERS, FIRST_CORNERS, GAPS, LEVELS, PIECES } from '../layout';
import { addressIn } from './lanes';

/** The bytes of a piece. */
export const PIECE = 32;

export let onCourse = false;
let cellWidth: f64 = 0;
let levelUntil: f64 = 0;
let gapDepth: f64 = 0;

export function setCourses(on: bool, cell: f64, until: f64, depth: f64): void {
  onCourse = on;
  cellWidth = cell;
  levelUntil = until;
  gapDepth = depth;
}

export function levelAt(lane: i32, x: f64): f64 {
  const cell = inline.always(cellAt(lane, x, 1));
  const levels = addressIn(lane + LEVELS) + 16 * cell;
  const left = load<f64>(levels);
  return left + ((load<f64>(levels, 8) - left) * (x - (levelUntil + f64(cell - 1) * cellWidth))) / cellWidth;
}

export function isGapAt(lane: i32, x: f64): bool {
  return load<bool>(addressIn(lane + GAPS) + cellAt(lane, x, 1));
}

export function heightAt(lane: i32, x: f64): f64 {
  return levelAt(lane, x) - (isGapAt(lane, x) ? gapDepth : 0);
}

/** The address of the piece below x. */
export function pieceAt(lane: i32, x: f64): i32 {
  const cell = min(max(i32(Math.floor((x - levelUntil) / cellWidth + 1.5)), 1), addressIn(lane + CELLS) - 1);
  const nearest = addressIn(lane + PIECES) + PIECE * cell;
  return x < load<f64>(nearest) ? nearest - PIECE : nearest;
}

/** The address of the first corner after the cell of x. */
export function cornerAfter(lane: i32, x: f64): i32 {
  const cell = inline.always(cellAt(lane, x, 2));
  return addressIn(lane + CORNERS) + 8 * load<i32>(addressIn(lane + FIRST_CORNERS) + 4 * cell);
}

/** With a `shift` of 1, the cell of x. */
function cellAt(lane: i32, x: f64, shift: i32): i32 {
  return min(max(i32(Math.floor((x - levelUntil) / cellWidth)) + shift, 0), addressIn(lane + CELLS) - 1);
}
