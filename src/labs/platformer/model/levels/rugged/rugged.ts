/**
 * The generator of rugged levels. It lays one part after another, and keeps each only if the route gets across it. Enemies
 * come last, where they miss the route. So every level can be finished.
 */
import { AIR, GROUND, ONE_WAY } from '../../../../../core/platform/constants';
import { type Cell, type Layout, patrolFrom } from '../../../../../core/platform/level';
import { integer, pick, type Rng, stream, streamKey } from '../../../../../core/rng';
import { addCeiling, PARTS } from './parts';
import { avoids, extendRoute, type Route, startRoute } from './route';
import { floor, GOAL_COLUMN, HEIGHT, paint, type Site, WIDTH } from './site';

/** No part reaches past this column. */
const END_COLUMN = WIDTH - 3;
/** More than a part can paint beyond its own end. */
const OVERHANG = 10;
/** After so many parts in a row that do not fit, plain floor comes. */
const TRIES = 4;

const FLOORS = [
  { tile: GROUND, depth: HEIGHT },
  { tile: GROUND, depth: 1 },
  { tile: GROUND, depth: 2 },
  { tile: ONE_WAY, depth: 1 },
  { tile: ONE_WAY, depth: 1 },
];

export function ruggedLevel(levelSeed: number): Layout {
  return ruggedLevelWithRoute(levelSeed).layout;
}

export function ruggedLevelWithRoute(levelSeed: number): { layout: Layout; route: Route } {
  const rng = stream(streamKey(levelSeed, 0, 'rugged level'));
  const grid = { width: WIDTH, height: HEIGHT, tiles: new Uint8Array(WIDTH * HEIGHT) };
  const site: Site = { ...grid, rng, column: 0, row: HEIGHT - pick(rng, [1, 2, 2, 3, 4, 5]), ...pick(rng, FLOORS) };
  const start = { column: integer(rng, 0, 3), row: site.row - 1 };
  const route = startRoute(start);
  floor(site, start.column + 2, 10);

  // Each level has a few parts of its own, as each maker has a manner.
  const parts = Array.from({ length: integer(rng, 3, 8) }, () => pick(rng, PARTS));
  const ceilings = 0.7 * rng();
  for (let misses = 0; site.column < WIDTH; ) {
    const { column, row } = site;
    const isPlain = misses >= TRIES || column >= END_COLUMN - 4;
    if (isPlain) floor(site, Math.min(7, WIDTH - column));
    else {
      pick(rng, parts)(site);
      if (rng() < ceilings) addCeiling(site, column);
    }
    paint(site, site.column, 0, OVERHANG, HEIGHT, AIR);
    if ((isPlain || site.column <= END_COLUMN) && extendRoute(route, site)) misses = 0;
    else {
      paint(site, column, 0, site.column - column, HEIGHT, AIR);
      Object.assign(site, { column, row });
      misses++;
    }
  }

  const layout = { ...grid, start, goal: GOAL_COLUMN, enemies: [] };
  return { layout: { ...layout, enemies: drawEnemies(rng, layout, route) }, route };
}

function drawEnemies(rng: Rng, layout: Layout, route: Route): Cell[] {
  const { tiles } = layout;
  const enemies: Cell[] = [];
  const isFooting = (column: number, row: number): boolean =>
    tiles[row * WIDTH + column] === AIR && tiles[(row + 1) * WIDTH + column] !== AIR;
  const spacing = pick(rng, [4, 6, 10, 14, 24]);
  for (let column = layout.start.column + integer(rng, 4, 12); column < END_COLUMN; ) {
    // Mostly on the lowest footing of the column.
    let row = rng() < 0.7 ? HEIGHT - 2 : integer(rng, 4, HEIGHT - 2);
    while (row >= 0 && !isFooting(column, row)) row--;
    const apart = integer(rng, 1, 2);
    let count = row < 0 ? 0 : pick(rng, [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 8]);
    for (; count > 0 && column < END_COLUMN && isFooting(column, row); count--, column += apart) {
      const enemy = patrolFrom(layout, { column, row });
      if (enemy && avoids(route, enemy)) enemies.push({ column, row });
    }
    column += row < 0 ? 1 : integer(rng, 1, spacing);
  }
  return enemies;
}
