/** Tiles have their origin at the top left, and plants where they meet the ground. */
import { TILE } from '../../core/platform/constants';
import { cached, line, oval, type Pen, scatter, shape, sheet, slab } from '../canvas/art';
import type { Theme } from '../theme';

/** The sides of a tile that meet the air, as bits. */
export const OPEN_TOP = 1;
export const OPEN_RIGHT = 2;
export const OPEN_BOTTOM = 4;
export const OPEN_LEFT = 8;
export const SIDE_SETS = 16;
export const GROUND_VARIANTS = 3;

/** How far a closed side is painted past the tile. */
const BLEED = 8;
const CORNER = 6;

export const tileArt = cached((theme: Theme) => ({
  /** Indexed by `variant * SIDE_SETS + sides`. */
  ground: sheet(GROUND_VARIANTS * SIDE_SETS, [0, 0, TILE, TILE], (pen, index) =>
    paintGround(pen, theme, index % SIDE_SETS, Math.floor(index / SIDE_SETS)),
  ),
  /** Indexed by `sides`. */
  oneWay: sheet(SIDE_SETS, [0, 0, TILE, 20], (pen, sides) => paintOneWay(pen, theme, sides)),
  plants: sheet(6, [-16, -17, 32, 18], (pen, kind) => paintPlant(pen, theme, kind)),
  vines: sheet(2, [-8, -1, 16, 22], (pen, kind) => paintVine(pen, theme, kind)),
}));

function paintGround(pen: Pen, theme: Theme, sides: number, variant: number): void {
  const [top, right, bottom, left] = [OPEN_TOP, OPEN_RIGHT, OPEN_BOTTOM, OPEN_LEFT].map((side) => (sides & side) > 0);
  const [x, y] = [left ? 0 : -BLEED, top ? 0 : -BLEED];
  const [width, height] = [(right ? TILE : TILE + BLEED) - x, (bottom ? TILE : TILE + BLEED) - y];
  const corners = [top && left, top && right, bottom && right, bottom && left].map((round) => (round ? CORNER : 0));
  pen.beginPath();
  pen.roundRect(x, y, width, height, corners);
  pen.clip();

  slab(pen, theme.soil, [x, y, width, height]);
  for (let stone = 0; stone < 3; stone++) {
    const across = 5 + 8 * stone + 6 * scatter(variant, stone + (top ? 0 : 20));
    const down = top ? 19 + 7 * scatter(variant, stone + 5) : 4 + 22 * scatter(variant, stone + 9);
    const size = stone === variant ? 3.2 : 1.6;
    if (stone === variant) oval(pen, theme.soilShade, across, down + 1, size, 0.7 * size);
    oval(pen, stone === (variant + 1) % 3 ? theme.soilShade : theme.soilLight, across, down, size, 0.7 * size);
  }
  if (left) slab(pen, theme.soilShade, [0, y, 3, height]);
  if (right) slab(pen, theme.soilShade, [TILE - 3, y, 3, height]);
  if (bottom) slab(pen, theme.soilShade, [x, TILE - 4, width, 4]);
  if (!top) return;

  // The fringe repeats twice in a tile, so any two tiles join.
  const fringe = (depth: number): string => `M-16 -2 V${depth} ${'q5 7 9 0 q3.5 4.5 7 0 '.repeat(4)} V-2Z`;
  shape(pen, theme.soilShade, fringe(12));
  shape(pen, theme.grassShade, fringe(9.5));
  shape(pen, theme.grass, fringe(7));
  slab(pen, theme.grassLight, [x, 0, width, 3]);
}

/** Thin planks on brackets, which look as if one could jump through them. */
function paintOneWay(pen: Pen, theme: Theme, sides: number): void {
  if (sides & OPEN_LEFT) line(pen, theme.woodShade, 2.4, 'M6 7 V17 L17 7');
  if (sides & OPEN_RIGHT) line(pen, theme.woodShade, 2.4, 'M26 7 V17 L15 7');
  slab(pen, theme.woodShade, [sides & OPEN_LEFT ? 2 : -BLEED, 4, TILE + (sides & OPEN_LEFT ? 0 : BLEED) - 2, 3]);
  if (!(sides & OPEN_RIGHT)) slab(pen, theme.woodShade, [TILE / 2, 4, TILE, 3]);
  for (const x of [0.7, 16.7]) {
    slab(pen, theme.woodShade, [x, 0, 14.6, 9.5], 2.5);
    slab(pen, theme.wood, [x + 1, 1, 12.6, 6], 1.8);
    oval(pen, theme.woodShade, x + 7.3, 4, 0.9);
  }
}

function paintPlant(pen: Pen, theme: Theme, kind: number): void {
  if (kind < 3) {
    const tall = 5 + 1.5 * kind;
    const blades = `M-4 1 Q-4 -2 -6 ${1 - tall} Q-2 -3 -1 -1 Q-1 -4 1 ${-tall - 1} Q2 -3 2 -1 Q4 -3 6 ${2 - tall} Q4 -1 4 1Z`;
    shape(pen, kind === 1 ? theme.grassShade : theme.grass, blades);
  } else if (kind < 5) {
    const [petal, heart] = kind === 3 ? theme.petals : [theme.petals[1], theme.woodShade];
    line(pen, theme.grassShade, 1.3, 'M0 1 Q-1 -4 1 -8 M0 -1 Q2 -4 4 -4');
    if (theme.night) oval(pen, `${petal}26`, 1, -9, 6.5);
    for (let turn = 0; turn < 5; turn++) {
      oval(pen, petal, 1 + 2.2 * Math.sin(turn * 1.257), -9 - 2.2 * Math.cos(turn * 1.257), 1.6);
    }
    oval(pen, heart, 1, -9, 1.3);
  } else {
    shape(pen, theme.grassShade, 'M-13 1 A6 6 0 0 1 -7 -7 A7.5 7.5 0 0 1 7 -7 A6 6 0 0 1 13 1Z');
    shape(pen, theme.grass, 'M-4 -6 A5 5 0 0 1 5 -7 Q0 -8 -4 -6Z', theme.grass, 1.5);
  }
}

function paintVine(pen: Pen, theme: Theme, kind: number): void {
  const length = 11 + 7 * kind;
  line(pen, theme.grassShade, 1.3, `M0 0 Q3 ${length / 2} 0 ${length}`);
  for (let down = 4, side = 1; down <= length; down += 4.5, side = -side) {
    oval(pen, theme.grass, 1 + 2.4 * side, down, 2.6, 1.4, 0.6 * side);
  }
}
