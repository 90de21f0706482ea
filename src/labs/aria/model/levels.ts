/** The levels that ship, each drawn as the ledges that she walks. */
import { GROUND } from '../../../core/platform/constants';
import type { AriaLevel, Zone, ZoneKind } from './level';

/** Columns `from` and `to` are both included, and she walks from the one to the other. Height 0 is the lowest ground. */
type Ledge = readonly [from: number, to: number, height: number, mark?: 'floating' | 'neutral'];

const SKY_ROWS = 5;
const SOIL_ROWS = 2;

/**
 * She starts near the first ledge's beginning, and the goal is near the last one's end. A checkpoint covers each ledge
 * but for the tile before whatever ends it: painted, that tile would trap her. `enemies` are columns and heights.
 */
function level(name: string, ledges: readonly Ledge[], enemies: readonly [number, number][] = []): AriaLevel {
  const width = Math.max(...ledges.map(([from, to]) => Math.max(from, to))) + 1;
  const height = Math.max(...ledges.map((ledge) => ledge[2])) + SKY_ROWS + SOIL_ROWS;
  const rowOn = (up: number): number => height - SOIL_ROWS - up - 1;
  const tiles = new Uint8Array(width * height);
  const zones = ledges.map(([from, to, up, mark]): Zone => {
    const [left, right, y] = [Math.min(from, to), Math.max(from, to), rowOn(up)];
    const bottom = mark === 'floating' ? y + 1 : height - 1;
    for (let row = y + 1; row <= bottom; row++) tiles.fill(GROUND, row * width + left, row * width + right + 1);
    const kind: ZoneKind = mark === 'neutral' ? mark : from < to ? 'positive' : 'negative';
    return { kind, x: from < to ? left : left + 1, y, width: right - left, height: 1 };
  });
  const [[from, , startHeight], [lastFrom, to, goalHeight]] = [ledges[0], ledges[ledges.length - 1]];
  return {
    name,
    zones,
    layout: {
      width,
      height,
      tiles,
      start: { column: from + 3, row: rowOn(startHeight) },
      goal: { x: lastFrom < to ? to - 2 : to + 1, y: rowOn(goalHeight) - 1, width: 2, height: 2 },
      enemies: enemies.map(([column, up]) => ({ column, row: rowOn(up) })),
    },
  };
}

// biome-ignore format: a level reads best as rows of ledges
export const LEVELS: readonly AriaLevel[] = [
  level('First steps', [[0, 21, 0]]),
  level('The pit', [[0, 12, 0], [16, 29, 0]]),
  level('The wall', [[0, 13, 0], [14, 21, 3], [22, 35, 0]]),
  level('Stairs', [[0, 10, 0], [11, 18, 1], [19, 26, 3], [27, 34, 5], [35, 44, 7]]),
  level('The way back', [[0, 25, 0], [31, 26, 3], [23, 0, 6, 'floating']]),
  level('Red ground', [[0, 10, 0], [14, 20, 0], [21, 24, 0, 'neutral'], [25, 36, 0], [40, 49, 0]]),
  level('The crab', [[0, 37, 0], [41, 50, 0], [54, 62, 0]], [[21, 0]]),
  level('Hills and holes', [
    [0, 10, 0], [11, 18, 2], [22, 29, 2], [30, 37, 4], [41, 49, 2], [53, 61, 0], [62, 69, 2], [73, 82, 2],
  ]),
  level('The switchback', [
    [0, 11, 0], [15, 23, 0], [27, 38, 0], [44, 39, 4],
    [36, 26, 7, 'floating'], [22, 15, 7, 'floating'], [11, 0, 7, 'floating'],
  ]),
  level('Six pits', [[0, 10, 0], [14, 21, 0], [25, 32, 0], [36, 43, 0], [47, 54, 0], [58, 65, 0], [69, 78, 0]]),
  level('Crab coast', [[0, 9, 0], [13, 44, 0], [48, 55, 0], [59, 66, 0], [70, 77, 1], [81, 89, 1]], [[28, 0]]),
  level('The tower', [
    [0, 11, 0], [15, 27, 0], [33, 28, 4],
    [25, 19, 7, 'floating'], [15, 7, 7, 'floating'], [0, 4, 10, 'floating'],
    [7, 14, 13, 'floating'], [18, 24, 13, 'floating'], [28, 33, 13, 'floating'],
  ]),
];
