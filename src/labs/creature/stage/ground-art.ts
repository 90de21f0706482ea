/**
 * A course, cut away so that its soil shows, and seen a little from above and from the left. The line that bodies stand on
 * runs along the middle of the track. In the stage's units.
 */
import type { Rect, Vec2 } from '../../../core/vec2';
import { cached, line, mix, oval, type Pen, scatter, shape, slab } from '../../../render/canvas/art';
import type { Theme } from '../../../render/theme';
import { CELL, type Course } from '../model/terrain/course';
import { dirtOf, paintTuft } from './land';
import { floorOf, type Plot, plotsBetween } from './survey';

/** From the middle of the track to its far edge and to its near one. */
export const BACK: Vec2 = { x: -6, y: -15 };
export const FRONT: Vec2 = { x: 4, y: 10 };
/** Nothing that is painted reaches further than this from the ground that it belongs to. */
export const OVERHANG = 34;

/** Neighbouring shapes overlap by this much, so that no seam shows. */
const SEAM = 0.6;
const COURSE_OF_STONE = 22;
const PEBBLE_GRID = 26;

const coloursOf = cached((theme: Theme) => {
  const dusk = (colour: string): string => (theme.night ? mix(colour, '#2c2c5e', 0.45) : colour);
  return {
    ...theme,
    dirt: dirtOf(theme),
    stone: dusk('#a7adb8'),
    stoneTop: dusk('#d9dbdc'),
    stoneShade: dusk('#7d8496'),
    mortar: dusk('#5d6274'),
    board: dusk('#fffaf0'),
    stripe: dusk('#ee6a4a'),
    abyss: theme.night ? '#070716' : '#22142a',
  };
});

type Colours = ReturnType<typeof coloursOf>;

/** A plot on the stage: `a` and `b` are the ends of its solid top. */
interface Strip {
  readonly plot: Plot;
  readonly cell: number;
  readonly a: Vec2;
  readonly b: Vec2;
}

const shifted = (point: Vec2, by: Vec2, share = 1): Vec2 => ({ x: point.x + by.x * share, y: point.y + by.y * share });
const through = (points: readonly Vec2[]): string => `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}`;
/** What a line sweeps across the track, between two shares of the way to its far edge. */
const swept = (a: Vec2, b: Vec2, far = 1, near = FRONT.y / BACK.y): string =>
  `${through([shifted(a, BACK, far), shifted(b, BACK, far), shifted(b, BACK, near), shifted(a, BACK, near)])}Z`;

/** Paints all of the ground that lies in `box`, and some around it. The picture does not depend on the box. */
export function paintGround(pen: Pen, theme: Theme, course: Course, metre: number, box: Rect): void {
  const colours = coloursOf(theme);
  const margin = OVERHANG + CELL * metre;
  const strips = plotsBetween(course, (box.x - margin) / metre, (box.x + box.width + margin) / metre).map((plot) => ({
    plot,
    cell: Math.round(plot.x / CELL),
    a: { x: plot.x * metre, y: -floorOf(plot, 'left') * metre },
    b: { x: (plot.x + CELL) * metre, y: -floorOf(plot, 'right') * metre },
  }));
  // What is further left is nearer to the eye, so it comes later.
  for (let at = strips.length - 1; at >= 0; at--) {
    const strip = strips[at];
    if (strip.plot.gap) paintPit(pen, colours, strip, metre);
    else paintTrack(pen, colours, strip);
    if (strips[at + 1]?.a.y < strip.b.y) paintRiser(pen, colours, strip, strips[at + 1], metre);
  }
  paintCut(pen, colours, strips, metre, box);
  for (const strip of strips)
    if (strip.plot.hurdle !== null) paintHurdle(pen, colours, strip, -strip.plot.hurdle * metre);
}

/** From `colour` at a rim to darkness, over the depth at which a body is lost. */
function fadingDown(pen: Pen, { abyss }: Colours, colour: string, rim: number, metre: number): CanvasGradient {
  const fade = pen.createLinearGradient(0, rim, 0, rim + 30 + 0.55 * metre);
  fade.addColorStop(0, colour);
  fade.addColorStop(1, abyss);
  return fade;
}

/** Its far wall. */
function paintPit(pen: Pen, colours: Colours, { plot, a, b }: Strip, metre: number): void {
  const rim = [
    { x: a.x - SEAM + BACK.x, y: BACK.y - plot.left * metre },
    { x: b.x + SEAM + BACK.x, y: BACK.y - plot.right * metre },
  ];
  pen.fillStyle = fadingDown(pen, colours, mix(colours.soilShade, colours.abyss, 0.45), rim[0].y, metre);
  pen.fill(new Path2D(`${through(rim)} V${b.y + OVERHANG} H${rim[0].x}Z`));
  line(pen, colours.grassShade, 3, through(rim));
}

function paintTrack(pen: Pen, colours: Colours, { plot, cell, a, b }: Strip): void {
  const width = b.x - a.x;
  const slope = (a.y - b.y) / width;
  const end = shifted(b, { x: 1, y: -slope }, SEAM);
  if (plot.rock !== null) {
    shape(pen, colours.stoneTop, swept(a, end));
    line(pen, colours.stone, 1, through([shifted(a, BACK), shifted(end, BACK)]));
    return;
  }
  const along = (share: number): Vec2 => ({ x: a.x + share * width, y: a.y + share * (b.y - a.y) });
  for (let tuft = 0; tuft < Math.floor(width / 30 + scatter(cell, 51)); tuft++) {
    const { x, y } = shifted(along(0.2 + 0.6 * scatter(cell, 60 + tuft)), BACK);
    paintTuft(pen, colours, x, y + 1, Math.floor(60 * scatter(cell, 70 + tuft)), 0.8 + 0.5 * scatter(cell, 80 + tuft));
  }
  shape(pen, colours.grass, swept(a, end));
  shape(pen, mix(colours.dirt, colours.soil, 0.45), swept(a, end, 0.78, 0));
  shape(pen, colours.dirt, swept(a, end, 0.64));
  for (let grain = 0; grain < Math.floor(width / 14 + scatter(cell, 52)); grain++) {
    const { x, y } = shifted(along(0.1 + 0.8 * scatter(cell, 90 + grain)), BACK, scatter(cell, 110 + grain) - 0.5);
    const size = 1 + 1.8 * scatter(cell, 130 + grain);
    oval(pen, mix(colours.dirt, grain % 3 ? '#ffffff' : colours.soil, 0.35), x, y, size, size / 2);
  }
}

/** The face that a body meets on its way up, or the far side of a gap. */
function paintRiser(pen: Pen, colours: Colours, { plot, b }: Strip, high: Strip, metre: number): void {
  const face = new Path2D(swept(b, high.a));
  pen.fillStyle = plot.gap ? fadingDown(pen, colours, colours.soilShade, high.a.y, metre) : colours.stoneShade;
  pen.fill(face);
  if (plot.gap) shape(pen, colours.grassShade, swept(shifted(high.a, { x: 0, y: 5 }), high.a));
}

/** The near side: soil under a fringe of turf, and the stones of steps. */
function paintCut(pen: Pen, colours: Colours, strips: readonly Strip[], metre: number, box: Rect): void {
  const edge = through(strips.flatMap(({ a, b }) => [a, b]));
  const bottom = Math.max(box.y + box.height, ...strips.flatMap(({ a, b }) => [a.y, b.y])) + OVERHANG;
  const side = new Path2D(`${edge} V${bottom} H${strips[0].a.x}Z`);
  pen.save();
  pen.translate(FRONT.x, FRONT.y);
  pen.clip(side);
  pen.fillStyle = colours.soil;
  pen.fill(side);
  // The layers follow the lie of the land, across gaps too.
  for (const [depth, share] of [
    [58, 0.3],
    [112, 0.65],
  ]) {
    const layer = strips.map(({ plot, cell, a, b }) => ({
      x: (a.x + b.x) / 2,
      y: depth + 7 * scatter(cell, depth) - ((plot.left + plot.right) / 2) * metre,
    }));
    shape(pen, mix(colours.soil, colours.soilShade, share), `${through(layer)} V${bottom} H${layer[0].x}Z`);
  }
  paintPebbles(pen, colours, box);
  line(pen, colours.soilShade, 5, edge);
  for (const strip of strips) if (!strip.plot.gap && strip.plot.rock === null) paintFringe(pen, colours, strip);
  for (const strip of strips) if (strip.plot.rock !== null) paintStones(pen, colours, strip, -strip.plot.rock * metre);
  pen.restore();
}

function paintPebbles(pen: Pen, { soil, soilLight, soilShade }: Colours, box: Rect): void {
  const [firstColumn, firstRow] = [box.x, box.y].map((from) => Math.floor(from / PEBBLE_GRID) - 2);
  for (let column = firstColumn; column * PEBBLE_GRID < box.x + box.width + PEBBLE_GRID; column++) {
    for (let row = firstRow; row * PEBBLE_GRID < box.y + box.height + PEBBLE_GRID; row++) {
      const luck = (salt: number): number => scatter(column, 7 * row + salt);
      if (luck(0) > 0.7) continue;
      const [x, y, size] = [(column + luck(1)) * PEBBLE_GRID, (row + luck(2)) * PEBBLE_GRID, 1.5 + 5 * luck(3) ** 4];
      oval(pen, soilShade, x, y + 1, size, 0.7 * size);
      if (luck(0) < 0.5) oval(pen, mix(soilLight, soil, 0.25), x, y, size, 0.7 * size);
    }
  }
}

function paintFringe(pen: Pen, colours: Colours, { a, b }: Strip): void {
  const count = Math.max(1, Math.round((b.x - a.x) / 10));
  const [across, down] = [(b.x - a.x) / count, (b.y - a.y) / count];
  const scallops = `q${across / 2} ${down / 2 + 7} ${across} ${down}`.repeat(count);
  const fringe = (depth: number): string =>
    `M${a.x - SEAM} ${a.y - 3} v${depth + 3} h${SEAM} ${scallops} v${-depth - 3}Z`;
  shape(pen, colours.soilShade, fringe(12));
  shape(pen, colours.grassShade, fringe(9.5));
  shape(pen, colours.grass, fringe(6.5));
  line(pen, colours.grassLight, 5, through([a, b]));
}

/** Courses of stone, from the tread down to just under the foot of its face. */
function paintStones(pen: Pen, colours: Colours, { cell, a, b }: Strip, foot: number): void {
  const [top, width] = [Math.min(a.y, b.y), b.x - a.x];
  const height = foot + 13 - top;
  const rows = Math.max(1, Math.round(height / COURSE_OF_STONE));
  const tall = height / rows;
  slab(pen, colours.mortar, [a.x - SEAM, top - 1, width + 2 * SEAM, height + 2], [0, 0, 4, 4]);
  for (let row = 0; row < rows; row++) {
    const split = width > 24 && (row + cell) % 2 ? 0.35 + 0.3 * scatter(cell, row) : 1;
    for (const [from, to] of split < 1
      ? [
          [0, split],
          [split, 1],
        ]
      : [[0, 1]]) {
      const colour = mix(colours.stone, colours.stoneShade, 0.5 * scatter(cell + 9 * row, Math.round(9 * to)));
      const [x, y, long] = [a.x + from * width + 0.6, top + row * tall + 0.6, (to - from) * width - 1.2];
      slab(pen, colour, [x, y, long, tall - 1.2], 3);
      slab(pen, mix(colour, colours.stoneTop, 0.5), [x + 2, y + 1, long - 4, 2], 1);
    }
  }
}

/** A striped barrier across the whole track, between wooden posts. It fills exactly what is solid. */
function paintHurdle(pen: Pen, colours: Colours, { a, b }: Strip, top: number): void {
  const [near, far] = [
    { x: a.x, y: top },
    { x: b.x, y: top },
  ];
  const width = b.x - a.x;
  const post = Math.min(5, width / 5);
  shape(pen, mix(colours.wood, colours.woodShade, 0.6), swept(a, near), colours.woodShade, 1.6);
  shape(pen, colours.board, swept(near, far), colours.woodShade, 1.6);
  for (const from of [0.67, 0]) shape(pen, colours.stripe, swept(near, far, from, from - 0.33));
  pen.save();
  pen.translate(FRONT.x, FRONT.y);
  const face = `${through([near, far, b, a])}Z`;
  shape(pen, mix(colours.board, colours.woodShade, 0.12), face, colours.woodShade, 1.6);
  pen.save();
  pen.clip(new Path2D(face));
  for (let y = top + 4; y < Math.max(a.y, b.y) + width; y += 18) {
    line(pen, mix(colours.stripe, colours.woodShade, 0.15), 6.4, `M${a.x} ${y} l${width} ${-width}`);
  }
  pen.restore();
  for (const { x, y } of [a, { x: b.x - post, y: b.y }]) {
    slab(pen, colours.woodShade, [x - 0.8, top - 2.8, post + 1.6, y - top + 7], 2);
    slab(pen, colours.wood, [x, top - 2, post, y - top + 5.4], 1.5);
  }
  pen.restore();
}
