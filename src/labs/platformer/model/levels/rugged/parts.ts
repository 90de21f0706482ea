/** The parts of a rugged level. Each builds on from the site's column, and ends on floor. It need not be passable. */
import { GROUND, ONE_WAY } from '../../../../../core/platform/constants';
import { integer, pick } from '../../../../../core/rng';
import { floor, gap, paint, rise, type Site, wall } from './site';

function plain(site: Site): void {
  floor(site, 4, 14);
}

function pit(site: Site): void {
  floor(site, 0, 4);
  gap(site, 1, 6);
  if (site.rng() < 0.5) rise(site, -4, 3);
  floor(site, 2, 6);
}

function steps(site: Site): void {
  for (let count = integer(site.rng, 1, 3); count > 0; count--) {
    rise(site, -4, 4);
    floor(site, 1, 7);
  }
}

/** Up, then over a pit, a trench or nothing, and down by stairs or at once. */
function stairs(site: Site): void {
  const { rng } = site;
  const top = Math.min(pick(rng, [2, 2, 3, 3, 4, 4, 6, 8]), site.row - 2);
  floor(site, 0, 3);
  for (let height = 1; height <= top; height++) wall(site, height === top ? integer(rng, 1, 2) : 1, height);
  const middle = rng();
  if (middle < 0.5) gap(site, 2, 4);
  else if (middle < 0.7 && top <= 4) floor(site, 1, 3);
  if (rng() < 0.7) for (let height = top; height > 0; height--) wall(site, 1, height);
  floor(site, 1, 4);
}

function pipes(site: Site): void {
  const { rng } = site;
  for (let count = integer(rng, 1, 3); count > 0; count--) {
    floor(site, 1, 6);
    if (rng() < 0.12) gap(site, 1, 3);
    wall(site, pick(rng, [1, 2, 2, 2, 4]), integer(rng, 2, 4));
  }
  if (rng() < 0.2) gap(site, 1, 4);
  floor(site, 1, 4);
}

/** Pillars, slots and scraps of floor, close together under loose blocks. */
function pillars(site: Site): void {
  const { rng } = site;
  const blocks = 0.3 * rng();
  for (let count = integer(rng, 5, 10); count > 0; count--) {
    const kind = rng();
    if (rng() < blocks) paint(site, site.column, site.row - pick(rng, [4, 4, 4, 5]), integer(rng, 1, 2), 1);
    if (rng() < blocks) paint(site, site.column, site.row - integer(rng, 7, 8), integer(rng, 1, 2), 1);
    if (kind < 0.36) wall(site, integer(rng, 1, 2), pick(rng, [1, 1, 2, 2, 3, 3, 4, 4, 4, 5]));
    else if (kind < 0.52) site.column++;
    else floor(site, 1, 3);
  }
  floor(site, 1);
}

/** Platforms over a chasm. */
function islands(site: Site): void {
  const { rng, tile, depth } = site;
  if (rng() < 0.7) Object.assign(site, { tile: rng() < 0.7 ? ONE_WAY : GROUND, depth: 1 });
  for (let count = integer(rng, 2, 4); count > 0; count--) {
    gap(site, 1, 5);
    rise(site, -3, 3);
    floor(site, pick(rng, [1, 2, 3, 3, 4]), 6);
  }
  Object.assign(site, { tile, depth });
}

/** One-way platforms in tiers, over floor that may break off. */
function tiers(site: Site): void {
  const { rng, column } = site;
  const width = floor(site, 7, 14);
  for (let count = integer(rng, 1, 3), row = site.row; count > 0 && row > 5; count--) {
    row -= integer(rng, 1, 4);
    const from = integer(rng, 0, width - 3);
    paint(site, column + from, row, integer(rng, 3, width - from), 1, ONE_WAY);
  }
  if (rng() < 0.6) return;
  gap(site, 1, 5);
  rise(site, -2, 4);
  floor(site, 2, 6);
}

/** A wall too high or a pit too wide for one jump, and a platform that leads over it. */
function overpass(site: Site): void {
  const { rng } = site;
  const width = integer(rng, 2, 6);
  const height = integer(rng, 2, 4);
  const platform = (): void => paint(site, site.column, site.row - height, width, 1, rng() < 0.5 ? ONE_WAY : GROUND);
  floor(site, 2, 4);
  if (rng() < 0.5) {
    platform();
    floor(site, width, width + 3);
    wall(site, integer(rng, 1, 3), Math.min(height + integer(rng, 2, 4), site.row - 1));
  } else {
    site.column += integer(rng, 0, 3);
    platform();
    site.column += width + integer(rng, 1, 4);
  }
  floor(site, 2, 5);
}

/** A long platform, out of reach from the floor, over a chasm. A step leads up to it, and the floor under it leads nowhere. */
function highRoad(site: Site): void {
  const { rng } = site;
  const step = integer(rng, 2, 4);
  const height = Math.min(step + integer(rng, 2, 4), site.row - 1);
  floor(site, 2, 4);
  const { column } = site;
  const width = integer(rng, 2, 5);
  paint(site, column, site.row - step, width, 1, rng() < 0.5 ? ONE_WAY : GROUND);
  const from = column + width + integer(rng, -1, 2);
  floor(site, width, width + 5);
  site.column += integer(rng, 7, 9);
  paint(site, from, site.row - height, site.column - from - integer(rng, 0, 3), 1, rng() < 0.7 ? ONE_WAY : GROUND);
  floor(site, 2, 5);
}

/** Single tiles of floor with slots between them, and at times blocks above. */
function comb(site: Site): void {
  const { rng } = site;
  for (let count = integer(rng, 3, 8); count > 0; count--) {
    if (rng() < 0.2) paint(site, site.column, site.row - 4, integer(rng, 1, 3), 1);
    site.column += pick(rng, [1, 1, 1, 2, 3]);
    floor(site, 1);
  }
  floor(site, 0, 3);
}

function tunnel(site: Site): void {
  const { rng } = site;
  const free = pick(rng, [1, 2, 2, 3, 3, 3, 4]);
  const thickness = pick(rng, [1, 1, 2, 4, site.row]);
  floor(site, 1, 4);
  const { column } = site;
  floor(site, 2, 5);
  const obstacle = free > 2 ? rng() : 1;
  if (obstacle < 0.3) gap(site, 1, 2);
  else if (obstacle < 0.5) wall(site, 1, integer(rng, 1, free - 2));
  floor(site, 1, 5);
  paint(site, column, site.row - free - thickness, site.column - column, thickness);
  floor(site, 1, 3);
}

/** Bars, posts and blocks, strewn at any height over broken floor. */
function rubble(site: Site): void {
  const { rng, column, row } = site;
  floor(site, 3, 7);
  if (rng() < 0.5) gap(site, 1, 4);
  rise(site, -2, 2);
  floor(site, 3, 7);
  for (let count = integer(rng, 2, 5); count > 0; count--) {
    const from = integer(rng, column + 1, site.column - 2);
    const top = row - integer(rng, -2, 8);
    if (rng() < 0.3) paint(site, from, top, integer(rng, 1, 2), integer(rng, 2, 4));
    else paint(site, from, top, integer(rng, 1, 5), 1, rng() < 0.35 ? ONE_WAY : GROUND);
  }
  floor(site, 1, 2);
}

/** Some come more than once, to be more common. */
export const PARTS = [
  plain,
  pit,
  pit,
  steps,
  stairs,
  pipes,
  pillars,
  pillars,
  islands,
  tiers,
  overpass,
  highRoad,
  comb,
  tunnel,
  rubble,
];

/** A row of blocks over the columns from `column` on, and at times a second one above it. */
export function addCeiling(site: Site, column: number): void {
  const { rng } = site;
  const from = integer(rng, column, site.column - 1);
  const row = site.row - pick(rng, [3, 4, 4, 4, 5]);
  paint(site, from, row, pick(rng, [1, 1, 3, 4, 5, 7]), 1);
  if (rng() < 0.25) paint(site, from + integer(rng, 0, 3), row - 4, integer(rng, 1, 6), 1);
}
