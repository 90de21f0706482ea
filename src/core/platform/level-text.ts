/** Levels as the text grid of platformer research: one character a tile, top row first. */
import type { Layout } from './level';
import { groundBelow } from './world';

/** Indexed by tile. */
const TILE_CHARACTERS = ['-', 'X', '%'];

export function formatLevel(layout: Layout): string {
  const { width, height, tiles, start, goal } = layout;
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from(tiles.subarray(row * width, (row + 1) * width), (tile) => TILE_CHARACTERS[tile]),
  );
  for (const enemy of layout.enemies) rows[enemy.row][enemy.column] = 'E';
  rows[start.row][start.column] = 'M';
  const goalColumn = typeof goal === 'number' ? goal : goal.x;
  const flagRow = (groundBelow(layout, goalColumn, start.row) ?? height) - 1;
  rows[flagRow][goalColumn] = 'F';
  return rows.map((row) => `${row.join('')}\n`).join('');
}
