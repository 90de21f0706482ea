/**
 * A drawn course as the text of the setting `terrain`: `course~`, then strokes divided by `_`. A stroke is its run in cells,
 * a point, and its rise in centimetres, then `g` for a gap. `course~4.0_0.20_8.0_2.0g` has a step of 20 cm and a gap.
 */
import { InputError, quote } from '../../../../core/input-error';
import { CELL, LEVEL_UNTIL, type Waypoint } from './course';

/** `length` is the furthest x, and `height` the furthest above or below the start, in metres. */
export const COURSE_LIMITS = { points: 500, length: 200, height: 20 } as const;

const PREFIX = 'course~';
const STROKE = /^(\d{1,6})\.(-?\d{1,6})(g?)$/;

export function isCourseCode(text: string): boolean {
  return text.startsWith(PREFIX);
}

/** Rounds to cells and centimetres. Points that add nothing are left out, so a course has one code. */
export function encodeCourse(points: readonly Waypoint[]): string {
  const strokes: { run: number; rise: number; gap: boolean }[] = [];
  let [cell, height] = [0, 0];
  for (const point of points) {
    const run = Math.round((point.x - LEVEL_UNTIL) / CELL) - cell;
    const stroke = { run, rise: Math.round(point.y * 100) - height, gap: run > 0 && point.gap === true };
    cell += stroke.run;
    height += stroke.rise;
    // Strokes in one line join, and a face that cancels the last may leave two more in one line.
    for (let last = strokes.at(-1); last && (stroke.run || stroke.rise); last = strokes.at(-1)) {
      if (last.gap !== stroke.gap || last.run * stroke.rise !== last.rise * stroke.run) break;
      stroke.run += last.run;
      stroke.rise += last.rise;
      strokes.pop();
    }
    if (stroke.run || stroke.rise) strokes.push(stroke);
  }
  return PREFIX + strokes.map(({ run, rise, gap }) => `${run}.${rise}${gap ? 'g' : ''}`).join('_');
}

/** Throws an `InputError` unless the code is a course within the limits. */
export function decodeCourse(code: string): Waypoint[] {
  const { points, length, height } = COURSE_LIMITS;
  const strokes = code === PREFIX ? [] : code.slice(PREFIX.length).split('_', points + 1);
  if (strokes.length > points) throw new InputError(`A course may have ${points} points at most.`);
  let [cell, centimetres] = [0, 0];
  return strokes.map((stroke) => {
    const fields = STROKE.exec(stroke);
    if (!fields) throw new InputError(`The course's code is damaged at ${quote(stroke)}.`);
    cell += Number(fields[1]);
    centimetres += Number(fields[2]);
    const point = { x: LEVEL_UNTIL + cell * CELL, y: centimetres / 100, ...(fields[3] ? { gap: true } : {}) };
    if (point.x > length) throw new InputError(`A course may be ${length} m long at most.`);
    if (Math.abs(point.y) > height)
      throw new InputError(`A course must stay within ${height} m of its start's height.`);
    return point;
  });
}
