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
  /** On a step: the height that its stone goes down to. */
  readonly rock: number | null;
}

/** A lower face is only a crease in the turf. */
const LEAST_FACE = 0.005;
/** A tread of up to so many cells is all stone. A longer one has stone at its brinks. */
const LONGEST_STAIR = 8;

const plotsOf = oncePer(({ levels, gaps }: Course): readonly Plot[] => {
  const bare = Array.from(gaps, (gap, cell) => {
    const [before, left, right, after] = [-1, 0, 1, 2].map((offset) => levels[2 * cell + offset]);
    const stands = !gap && left === right && Math.min(left - before, right - after) > LEAST_FACE;
    const isHurdle = stands && !gaps[cell - 1] && !gaps[cell + 1] && Math.abs(before - after) <= CELL;
    return isHurdle
      ? { left: before, right: after, gap: false, hurdle: left }
      : { left, right, gap: gap === 1, hurdle: null };
  });
  const rocks = bare.map((): number | null => null);
  // Each tread, which is a run of cells with no face between them, from `first` to `last`.
  for (let first = 0, last = 0; first < bare.length; first = ++last) {
    const [start, isSolid] = [bare[first], (cell: number): boolean => bare[cell]?.gap === false];
    if (start.gap) continue;
    while (isSolid(last + 1) && Math.abs(bare[last + 1].left - bare[last].right) <= LEAST_FACE) last++;
    const feet = [
      isSolid(first - 1) && bare[first - 1].right < start.left ? bare[first - 1].right : null,
      isSolid(last + 1) && bare[last + 1].left < bare[last].right ? bare[last + 1].left : null,
    ];
    const isStair = last - first < LONGEST_STAIR && isSolid(first - 1) && isSolid(last + 1);
    for (let cell = Math.max(first, 1); cell <= Math.min(last, bare.length - 2); cell++) {
      const { left, right } = bare[cell];
      const near = [cell - first < 2 ? feet[0] : null, last - cell < 2 ? feet[1] : null].filter(
        (foot) => foot !== null,
      );
      if (near.length > 0 || (isStair && feet.some((foot) => foot !== null)))
        rocks[cell] = Math.min(left, right, ...near);
    }
  }
  return bare.map((plot, cell) => ({ ...plot, rock: rocks[cell] }));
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
