/** The level generator: floor, holes, platforms, enemies. */
import { AIR, GROUND } from '../../../../core/platform/constants';
import {
  type Cell,
  isWalkable,
  type Layout,
  PATROL_REACH,
  type Stretch,
  stretchAround,
} from '../../../../core/platform/level';
import type { Grid } from '../../../../core/platform/world';
import { integer, type Rng, stream, streamKey } from '../../../../core/rng';
import { EXTENTS } from './extent';

const { width: WIDTH, height: HEIGHT, goal: GOAL_COLUMN } = EXTENTS.classic;
const FLOOR_ROW = 16;
const FLOOR_DEPTH = 2;
const START_COLUMN = 2;
/** No hole, platform or patrol comes before this column. */
const SAFE_COLUMNS = 10;
/** Holes and platforms end before this column, which leaves a run-up to the goal. */
const END_COLUMN = GOAL_COLUMN - 3;
/** Any stream gives the same kind of levels. With this one the default, level 42, is a good first lesson. */
const LEVEL_STREAM = 6;

interface Platform extends Stretch {
  /** Tiles above the floor. */
  readonly height: number;
}

export function generateLevel(levelSeed: number): Layout {
  const rng = stream(streamKey(levelSeed, 0, 'level'), LEVEL_STREAM);
  const grid: Grid = { width: WIDTH, height: HEIGHT, tiles: new Uint8Array(WIDTH * HEIGHT) };
  const paint = ({ from, to }: Stretch, row: number, depth: number, tile: number): void => {
    for (let r = row; r < row + depth; r++) grid.tiles.fill(tile, r * WIDTH + from, r * WIDTH + to + 1);
  };

  paint({ from: 0, to: WIDTH - 1 }, FLOOR_ROW, FLOOR_DEPTH, GROUND);
  const holes = drawHoles(rng);
  const platforms = drawPlatforms(rng);
  for (const hole of holes) {
    if (!platforms.some((platform) => blocksJump(platform, hole))) paint(hole, FLOOR_ROW, FLOOR_DEPTH, AIR);
  }
  for (const platform of platforms) paint(platform, FLOOR_ROW - platform.height, 1, GROUND);
  const enemies = drawEnemies(rng, grid, platforms);

  return { ...grid, start: { column: START_COLUMN, row: FLOOR_ROW - 1 }, goal: GOAL_COLUMN, enemies };
}

function drawHoles(rng: Rng): Stretch[] {
  const holes: Stretch[] = [];
  for (let column = SAFE_COLUMNS; column < END_COLUMN; column++) {
    if (rng() >= 0.2 + (0.2 * column) / WIDTH) continue;
    const to = column + integer(rng, 2, 3) - 1;
    if (to < END_COLUMN) holes.push({ from: column, to });
    column = to + integer(rng, 5, 10);
  }
  return holes;
}

function drawPlatforms(rng: Rng): Platform[] {
  const platforms: Platform[] = [];
  for (let from = SAFE_COLUMNS + integer(rng, 0, 8); ; ) {
    const to = from + integer(rng, 4, 7) - 1;
    if (to >= END_COLUMN) return platforms;
    platforms.push({ from, to, height: integer(rng, 3, 5) });
    from = to + 1 + integer(rng, 6, 14);
  }
}

/** A low platform over or beside a hole stops the jump across it, so such a hole is filled. */
function blocksJump(platform: Platform, hole: Stretch): boolean {
  return platform.height <= 4 && hole.from <= platform.to + 1 && hole.to >= platform.from - 1;
}

function drawEnemies(rng: Rng, grid: Grid, platforms: readonly Platform[]): Cell[] {
  const enemies: Cell[] = [];
  const populate = ({ from, to }: Stretch, groundRow: number, shortest: number, chance: number): void => {
    const first = from < SAFE_COLUMNS ? SAFE_COLUMNS + PATROL_REACH : from + 1;
    const last = Math.min(to, GOAL_COLUMN) - 1;
    if (to - from + 1 >= shortest && first <= last && rng() < chance) {
      enemies.push({ column: integer(rng, first, last), row: groundRow - 1 });
    }
  };
  for (let column = 0; column < WIDTH; column++) {
    if (!isWalkable(grid, column, FLOOR_ROW)) continue;
    const stretch = stretchAround(grid, column, FLOOR_ROW);
    populate(stretch, FLOOR_ROW, 6, 0.8);
    column = stretch.to;
  }
  for (const platform of platforms) populate(platform, FLOOR_ROW - platform.height, 4, 0.7);
  return enemies;
}
