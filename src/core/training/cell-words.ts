/** A cell of the grid of behaviours, by what it stands for. */
import { type Axis, type BehaviourSpace, GRID_BINS } from './behaviour';

export type GridAxes = readonly [across: Axis, up: Axis];

export function axesOf({ axes, grid }: BehaviourSpace): GridAxes {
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
