/** SVG paths for the map of endings. */
import { AIR } from '../../../../core/platform/constants';
import type { Ending } from '../../../../core/platform/engine';
import type { Grid } from '../../../../core/platform/world';

/** Each ending has its own shape, so colour is never the only cue. */
export function markPath(ending: Ending, x: number, y: number, radius: number): string {
  const r = Math.round(10 * radius) / 10;
  const centre = `M${x.toFixed(1)} ${y.toFixed(1)}`;
  switch (ending) {
    case 'hole':
      return `${centre}m${-r} ${-r}h${2 * r}l${-r} ${2 * r}z`;
    case 'enemy': {
      const a = r / 2;
      const arms = [-a, -a, -a, a, a, a, -a, a, a, a, a, -a, a, a, a, -a, -a, -a, a, -a, -a, -a];
      return `${centre}m0 ${-a}l${arms.join(' ')}z`;
    }
    case 'timeout':
      return `${centre}m${-0.75 * r} ${-0.75 * r}h${1.5 * r}v${1.5 * r}h${-1.5 * r}z`;
    case 'goal':
      return `${centre}m${-r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
  }
}

/** The tiles that are not air, in tiles. */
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
