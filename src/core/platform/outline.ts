import { AIR } from './constants';
import type { Grid } from './world';

/** The tiles that are not air, as an SVG path with a unit to a tile. */
export function outlinePath({ width, height, tiles }: Grid): string {
  let path = '';
  for (let row = 0; row < height; row++) {
    let from = 0;
    for (let column = 0; column <= width; column++) {
      if (column < width && tiles[row * width + column] !== AIR) continue;
      if (column > from) path += `M${from} ${row}H${column}v1H${from}z`;
      from = column + 1;
    }
  }
  return path;
}
