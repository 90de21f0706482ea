/** How a course is dressed: what is turf and what is rock, and which cells are hurdles. In metres, with y up. */
import { CELL, type Course, cellAt, edgeOf, GAP_DEPTH } from '../model/terrain/course';
import { oncePer } from './reel';

export interface Plot {
  /** Its top at the left and at the right. Over a gap they run from rim to rim, and a hurdle stands on them. */
  readonly left: number;
  readonly right: number;
  readonly gap: boolean;
  /** The top of the hurdle that stands here. */
  readonly hurdle: number | null;
  /** At the brink of a step: the foot of its face. */
  readonly rock: number | null;
}

/** A lower face is only a crease in the turf. */
const LEAST_FACE = 0.005;

export const plotsOf = oncePer(({ levels, gaps }: Course): readonly Plot[] => {
  const bare = Array.from(gaps, (gap, cell) => {
    const [before, left, right, after] = [-1, 0, 1, 2].map((offset) => levels[2 * cell + offset]);
    const stands = !gap && left === right && Math.min(left - before, right - after) > LEAST_FACE;
    const isHurdle = stands && !gaps[cell - 1] && !gaps[cell + 1] && Math.abs(before - after) <= CELL;
    return isHurdle
      ? { left: before, right: after, gap: false, hurdle: left }
      : { left, right, gap: gap === 1, hurdle: null };
  });
  const feet = bare.map(({ left, right, gap }, cell) => {
    const [before, after] = [bare[cell - 1], bare[cell + 1]];
    const drops = [before && !before.gap ? left - before.right : 0, after && !after.gap ? right - after.left : 0];
    return !gap && Math.max(...drops) > LEAST_FACE ? Math.min(left - drops[0], right - drops[1]) : null;
  });
  return bare.map((plot, cell) => {
    // A step's stone is two cells long where its tread allows.
    const brink = [cell, cell - 1, cell + 1].find(
      (at) => (feet[at] ?? null) !== null && (at === cell || (bare[at].left === plot.left && plot.left === plot.right)),
    );
    const isOpenEnd = cell === 0 || cell === bare.length - 1;
    return { ...plot, rock: brink === undefined || plot.gap || isOpenEnd ? null : feet[brink] };
  });
});

/** The plots from one x to another, each with the x at which it begins. Those beyond the course's ends repeat. */
export function plotsBetween(course: Course, from: number, to: number): (Plot & { readonly x: number })[] {
  const plots = plotsOf(course);
  const first = Math.floor((from - edgeOf(0)) / CELL);
  return Array.from({ length: Math.floor((to - edgeOf(0)) / CELL) - first + 1 }, (_, index) => {
    const x = edgeOf(first + index);
    return { ...plots[cellAt(course, x + CELL / 2)], x };
  });
}

/** The height of solid ground at a side of a plot. */
export function floorOf(plot: Plot, side: 'left' | 'right'): number {
  return plot[side] - (plot.gap ? GAP_DEPTH : 0);
}
