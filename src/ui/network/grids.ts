/** Draws the inputs that form grids. Their connections leave from the right end of their rows. */
import { COLOURS } from '../../render/palette';
import { CELL_WIDTH, type Graph } from './graph';

interface Cell {
  readonly node: number;
  /** Left, top, width and height, in CSS pixels. */
  readonly box: readonly [number, number, number, number];
  readonly colour: string;
  readonly isSelf: boolean;
}

/** The grids end at `right`, in a diagram that is `fullHeight` high. */
export function cellsOf({ grids = [] }: Graph, right: number, fullHeight: number): Cell[] {
  return grids.flatMap(({ first, side, rows, top, height, colour, self }) => {
    const down = (height * fullHeight) / rows;
    return Array.from({ length: side * rows }, (_, cell): Cell => {
      const left = right - (side - Math.floor(cell / rows)) * CELL_WIDTH;
      const box = [left + 0.5, top * fullHeight + (cell % rows) * down + 0.5, CELL_WIDTH - 1, down - 1] as const;
      return { node: first + cell, box, colour, isSelf: cell === self };
    });
  });
}

export function drawCells(
  ctx: CanvasRenderingContext2D,
  cells: readonly Cell[],
  values: ArrayLike<number>,
  { off, focus, ink }: { readonly off: Graph['off']; readonly focus: number | null; readonly ink: string },
): void {
  ctx.strokeStyle = ink;
  for (const { node, box, colour, isSelf } of cells) {
    const [left, top, width, height] = box;
    ctx.fillStyle = colour;
    if (!off?.has(node)) ctx.fillRect(left, top + height, width, -height * values[node]);
    if (isSelf) {
      ctx.beginPath();
      ctx.arc(left + width / 2, top + height / 2, 4, 0, 2 * Math.PI);
      ctx.fillStyle = COLOURS.champion;
      ctx.lineWidth = 1;
      ctx.fill();
      ctx.stroke();
    }
    ctx.lineWidth = 2;
    if (node === focus) ctx.strokeRect(...box);
  }
}
