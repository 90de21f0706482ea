/** The far scenery. Strips repeat sideways, and stand on their origin. */
import { type Art, cached, gradient, mix, oval, type Pen, scatter, shape, sheet, slab, TURN } from '../canvas/art';
import type { Theme } from '../theme';

const MOUNTAINS_WIDTH = 768;
const HILLS_WIDTH = 640;
/** The x, height and half-width of each, from back to front. */
const PEAKS = [
  [250, 104, 130],
  [560, 112, 150],
  [130, 150, 170],
  [700, 88, 120],
  [420, 128, 150],
];
/** The x, y and radius of each puff. */
const CLOUDS = [
  [-34, -9, 14, -12, -19, 21, 14, -14, 17, 36, -7, 12],
  [-24, -7, 11, -4, -14, 16, 19, -8, 12],
  [-44, -5, 9, -26, -10, 14, -2, -13, 15, 22, -17, 19, 45, -6, 11],
];

export const backdropArt = cached((theme: Theme) => ({
  sky: gradient(theme.sky),
  lake: gradient(theme.lake),
  orb: { box: [-64, -64, 128, 128], paint: (pen) => paintOrb(pen, theme) } satisfies Art,
  clouds: sheet(CLOUDS.length, [-60, -44, 120, 46], (pen, index) => paintCloud(pen, theme, CLOUDS[index])),
  mountains: strip(MOUNTAINS_WIDTH, 152, (pen) => paintMountains(pen, theme)),
  farHills: strip(HILLS_WIDTH, 66, (pen) => paintHills(pen, theme.farHill, (x) => 36 + ripple(x, 1, 16, 11))),
  hills: strip(HILLS_WIDTH, 72, (pen) => paintWoods(pen, theme)),
}));

function strip(width: number, height: number, paintOnce: (pen: Pen) => void): Art {
  return {
    box: [0, -height, width, height],
    paint(pen) {
      for (const shift of [-width, width, 0]) {
        pen.save();
        pen.translate(shift, 0);
        paintOnce(pen);
        pen.restore();
      }
    },
  };
}

function paintOrb(pen: Pen, { night }: Theme): void {
  const light = night ? '#e6e4ff' : '#fff8d6';
  for (const radius of [60, 45, 33]) oval(pen, `${light}${night ? '0d' : '38'}`, 0, 0, radius);
  oval(pen, night ? '#f5f0dc' : '#fffbe6', 0, 0, night ? 19 : 23);
  if (!night) return;
  oval(pen, '#dcd6c6', -6, -5, 4.5);
  oval(pen, '#dcd6c6', 7, 5, 3.2);
  oval(pen, '#dcd6c6', -3, 10, 2.2);
}

function paintCloud(pen: Pen, theme: Theme, puffs: readonly number[]): void {
  pen.beginPath();
  pen.roundRect(-60, -60, 120, 60, 8);
  pen.clip();
  for (const [colour, rise] of [
    [theme.cloudShade, 0],
    [theme.cloud, 2],
  ] as const) {
    for (let at = 0; at < puffs.length; at += 3) {
      oval(pen, colour, puffs[at] + rise / 2, puffs[at + 1] - rise, puffs[at + 2] - rise / 2, puffs[at + 2] - rise);
    }
    slab(pen, colour, [puffs[0], -10, puffs[puffs.length - 3] - puffs[0], 10 - 1.5 * rise]);
  }
}

function paintMountains(pen: Pen, theme: Theme): void {
  for (const [x, height, half] of PEAKS) {
    const top = -height;
    const outline = `M${x - half} 4 L${x - 9} ${top + 7} Q${x} ${top - 1} ${x + 9} ${top + 7} L${x + half} 4Z`;
    pen.save();
    pen.clip(new Path2D(outline));
    shape(pen, theme.mountain, outline);
    if (height > 100) {
      const edge = 'l16 9 12 -9 13 12 11 -11 14 10 12 -9 22 8';
      shape(pen, theme.snow, `M${x - 50} ${top - 4} v${height * 0.24} ${edge} V${top - 4}Z`);
    }
    const ridge = `M${x} ${top} l-7 ${height * 0.3} 13 ${height * 0.2} -22 ${height * 0.54} H${x - half} V${top}Z`;
    shape(pen, `${mix(theme.mountainShade, theme.sky[0], 0.15)}99`, ridge);
    pen.restore();
  }
}

/** Two waves that both repeat over a strip of hills. */
function ripple(x: number, phase: number, long: number, short: number): number {
  const angle = (TURN * x) / HILLS_WIDTH;
  return long * Math.sin(2 * angle + phase) + short * Math.sin(3 * angle + 2.4 * phase);
}

function paintHills(pen: Pen, colour: string, heightAt: (x: number) => number): void {
  const crest = Array.from({ length: HILLS_WIDTH / 4 + 2 }, (_, step) => `L${4 * step} ${-heightAt(4 * step)}`);
  shape(pen, colour, `M0 4 ${crest.join(' ')} V4Z`);
}

function paintWoods(pen: Pen, theme: Theme): void {
  const heightAt = (x: number): number => Math.max(-4, 14 + ripple(x, 4, 15, 10));
  for (let tree = 0; tree < 46; tree++) {
    const x = scatter(tree, 1) * HILLS_WIDTH;
    const [y, size] = [3 - heightAt(x), 6 + 4 * scatter(tree, 2)];
    if (y > -6) continue;
    if (tree % 3 === 0) oval(pen, theme.tree, x, y - size, size, 1.15 * size);
    else shape(pen, theme.tree, `M${x - size * 0.8} ${y} L${x} ${y - 3 * size} L${x + size * 0.8} ${y}Z`, theme.tree);
  }
  paintHills(pen, theme.hill, heightAt);
}
