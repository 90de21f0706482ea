/** How an individual went about a task, whatever it scored: the points of novelty search, and the grid of MAP-Elites. */
import { clamp } from '../maths';
import type { Points } from '../optimizers/novelty';
import { beats, sum } from '../statistics';
import { joinPopulations, type Population, pickPlaces } from './population';

export const GRID_BINS = 8;
export const GRID_CELLS = GRID_BINS * GRID_BINS;

/** The range is what is usual. The grid's first and last bin also take what lies beyond it. */
export interface Axis {
  readonly name: string;
  readonly min: number;
  readonly max: number;
  /** Whether it is a share, which is shown in per cent. */
  readonly percent?: boolean;
}

export interface BehaviourSpace {
  readonly axes: readonly Axis[];
  /** The indexes of the axes that go across and up the grid. */
  readonly grid: readonly [across: number, up: number];
  /** The indexes of those in which novelty is measured. Each counts by its share of the axis's range. */
  readonly novelty: readonly number[];
}

/** Cells count across the grid, row by row. */
export function cellsOf({ axes, grid: [across, up] }: BehaviourSpace, behaviours: Float64Array): Uint8Array {
  const cells = new Uint8Array(behaviours.length / axes.length);
  for (let place = 0, start = 0; place < cells.length; place++, start += axes.length) {
    cells[place] =
      binOf(axes[up], behaviours[start + up]) * GRID_BINS + binOf(axes[across], behaviours[start + across]);
  }
  return cells;
}

export function noveltyPoints({ axes, novelty }: BehaviourSpace, behaviours: Float64Array): Points {
  const dimensions = novelty.length;
  const values = Float64Array.from({ length: (behaviours.length / axes.length) * dimensions }, (_, index) => {
    const axis = novelty[index % dimensions];
    return shareOf(axes[axis], behaviours[Math.floor(index / dimensions) * axes.length + axis]);
  });
  return { values, dimensions };
}

/** Undoes `noveltyPoints`: for each point, its value on each of novelty's `axes`. */
export function behavioursAt(axes: readonly Axis[], points: Float64Array): number[][] {
  return Array.from({ length: points.length / axes.length }, (_, point) =>
    axes.map(({ min, max }, axis) => min + (max - min) * points[point * axes.length + axis]),
  );
}

/** The top scorer of each cell, in the order of the cells. Of equal scores, the one that came first stays. */
export function withEntrants(grid: Population | null, entrants: Population): Population {
  const all = grid ? joinPopulations([grid, entrants]) : entrants;
  const holders = new Map<number, number>();
  all.cells.forEach((cell, place) => {
    if (beats(all.scores[place], all.scores[holders.get(cell) ?? -1] ?? NaN)) holders.set(cell, place);
  });
  return pickPlaces(
    all,
    [...holders.values()].sort((a, b) => all.cells[a] - all.cells[b]),
  );
}

/** Quality and diversity in one number: the cells' scores added up, each floored at 0. */
export function qdScore(grid: Population): number {
  return sum(grid.scores.map((score) => Math.max(score, 0)));
}

function shareOf({ min, max }: Axis, value: number): number {
  return (value - min) / (max - min);
}

function binOf(axis: Axis, value: number): number {
  return clamp(Math.floor(shareOf(axis, value) * GRID_BINS), 0, GRID_BINS - 1);
}
