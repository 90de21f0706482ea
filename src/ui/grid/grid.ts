/** The grid of behaviours as the page sees it. */

import type { Settings } from '../../core/settings';
import { type Axis, GRID_BINS } from '../../core/training/behaviour';
import type { LabTypes } from '../../core/training/lab-types';
import type { Questions } from '../../core/training/questions';
import type { Training } from '../../store/training';
import type { GridWords, TaskOutline } from '../training/outline';

export type Grid<S extends Settings = Settings> = Questions<S>['grid']['answer'];
export type GridAxes = readonly [across: Axis, up: Axis];

export interface GridProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly task: TaskOutline<L>;
}

const PLAIN_WORDS: GridWords = { title: 'Grid of behaviours', elite: 'agent', way: 'way of behaving', key: 'cell' };

export function wordsOf({ gridWords }: Pick<TaskOutline, 'gridWords'>): GridWords {
  return gridWords ?? PLAIN_WORDS;
}

export function axesOf<L extends LabTypes>(task: TaskOutline<L>, settings: L['settings']): GridAxes {
  const { axes, grid } = task.behaviour(settings);
  return [axes[grid[0]], axes[grid[1]]];
}

/** The lower edge of a bin, as it is shown. */
export function edgeOf({ min, max, percent }: Axis, bin: number): number {
  const edge = min + ((max - min) * bin) / GRID_BINS;
  return percent ? Math.round(100 * edge) : Number(edge.toPrecision(3));
}

/** Such as "time in the air 6–12%, body height over 115%". */
export function describeCell(axes: GridAxes, cell: number): string {
  const bins = [cell % GRID_BINS, Math.floor(cell / GRID_BINS)];
  return axes
    .map((axis, index) => `${axis.name.toLowerCase()} ${describeBin(axis, bins[index])}${axis.percent ? '%' : ''}`)
    .join(', ');
}

function describeBin(axis: Axis, bin: number): string {
  if (bin === 0) return `under ${edgeOf(axis, 1)}`;
  return bin === GRID_BINS - 1 ? `over ${edgeOf(axis, bin)}` : `${edgeOf(axis, bin)}–${edgeOf(axis, bin + 1)}`;
}
