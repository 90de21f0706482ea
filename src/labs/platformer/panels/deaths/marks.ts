/** SVG paths for the map of endings. */
import type { Ending } from '../../../../core/platform/engine';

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
