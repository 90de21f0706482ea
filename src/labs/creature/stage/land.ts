/** A dirt track through a meadow, with the hills behind it. */
import {
  type Art,
  cached,
  gradient,
  line,
  mix,
  oval,
  type Pen,
  scatter,
  shape,
  slab,
} from '../../../render/canvas/art';
import type { Picture } from '../../../render/canvas/shot';
import { drawSkyline, repeat } from '../../../render/scenery/backdrop';
import type { Theme } from '../../../render/theme';

// All in the stage's units. The floor is at 0, in the middle of the track.
export const TRACK = { back: -15, front: 13 };
const HORIZON = -62;
const WIDTH = 768;
/** The share of the camera's rise by which the horizon rises with it. */
const HORIZON_FOLLOWS = 0.3;
/** The most by which the horizon sinks on the screen as a course climbs, or rises as it falls. */
const HORIZON_SWING = 36;

export const SHADOW: Art = { box: [-65, -7, 130, 14], paint: (pen) => oval(pen, '#2a183033', 0, 0, 64, 6) };

const landArt = cached((theme: Theme) => ({
  meadow: gradient([mix(theme.hill, theme.grassLight, theme.night ? 0.12 : 0.4), mix(theme.hill, theme.grass, 0.6)]),
  trees: strip(-74, 78, 6, (pen, x, seed) => paintTree(pen, theme, x, seed)),
  bushes: strip(-24, 28, 7, (pen, x, seed) => paintBush(pen, theme, x, seed)),
  track: { box: [0, -26, WIDTH, 96], paint: (pen) => paintTrack(pen, theme) } satisfies Art,
  flowers: strip(-22, 26, 22, (pen, x, seed) => paintTuft(pen, theme, x, 0, seed, 1.7)),
}));

export function drawLand(picture: Picture): void {
  const { world, camera, theme } = picture;
  const art = landArt(theme);
  const horizon = world.snap(HORIZON - HORIZON_FOLLOWS * camera.lift);
  drawSkyline(picture, horizon);
  world.stretch(art.meadow, camera.x - 1, horizon, camera.width + 2, -horizon);
  repeat(picture, art.trees, 0.78 * horizon, 0.45);
  repeat(picture, art.bushes, 0.46 * horizon, 0.7);
  repeat(picture, art.track, 0, 1);
  repeat(picture, art.flowers, 68, 1.35);
}

/** What lies behind a course, down to the bottom of the view. `base` is the y of the ground under the camera. */
export function drawMeadow(picture: Picture, base: number): void {
  const { world, camera, theme } = picture;
  const art = landArt(theme);
  const swing = HORIZON_SWING * Math.tanh(-base / (5 * HORIZON_SWING));
  const horizon = world.snap(base + HORIZON + swing - HORIZON_FOLLOWS * camera.lift);
  drawSkyline(picture, horizon);
  const depth = Math.max(camera.y + camera.height - horizon, 0) + 1;
  world.stretch(art.meadow, camera.x - 1, horizon, camera.width + 2, depth);
  repeat(picture, art.trees, horizon + 14, 0.45);
  repeat(picture, art.bushes, horizon + 34 + swing / 4, 0.6);
  repeat(picture, art.bushes, horizon + 96 + swing / 2, 0.8, WIDTH / 3);
}

/** So many things at uneven steps, clear of the ends of a strip that repeats. */
function strip(top: number, height: number, count: number, paintOne: (pen: Pen, x: number, seed: number) => void): Art {
  return {
    box: [0, top, WIDTH, height],
    paint(pen) {
      for (let seed = 0; seed < count; seed++) {
        paintOne(pen, 30 + ((WIDTH - 60) * (seed + 0.9 * scatter(seed, count))) / count, seed);
      }
    },
  };
}

function paintTree(pen: Pen, theme: Theme, x: number, seed: number): void {
  const size = 12 + 7 * scatter(seed, 31);
  const leaves = mix(theme.tree, theme.grassShade, 0.3);
  oval(pen, `${theme.tree}99`, x, 0, size, 2.5);
  slab(pen, mix(theme.woodShade, theme.hill, 0.5), [x - 2, -2 * size, 4, 2 * size], 1);
  for (const side of [-0.55, 0.55]) oval(pen, leaves, x + side * size, -1.6 * size, 0.8 * size);
  oval(pen, leaves, x, -2.3 * size, size);
  oval(pen, mix(leaves, theme.grassLight, 0.2), x + 0.25 * size, -2.55 * size, 0.55 * size);
}

function paintBush(pen: Pen, theme: Theme, x: number, seed: number): void {
  const size = 8 + 5 * scatter(seed, 32);
  const leaves = mix(theme.grassShade, theme.hill, 0.45);
  for (const [side, share] of [
    [-1, 0.7],
    [1, 0.6],
    [0, 1],
  ]) {
    const radius = share * size;
    shape(pen, leaves, `M${x + side * size - radius} 0 a${radius} ${1.3 * radius} 0 0 1 ${2 * radius} 0Z`);
  }
  oval(pen, mix(leaves, theme.grassLight, 0.25), x + 2, -0.85 * size, 0.4 * size, 0.25 * size);
}

export function paintTuft(pen: Pen, theme: Theme, x: number, y: number, seed: number, size: number): void {
  const blades = [-3, 0, 3].map(
    (lean) => `M${x} ${y} q0 ${-3 * size} ${lean * size} ${(Math.abs(lean) / 2 - 7) * size}`,
  );
  line(pen, seed % 2 ? theme.grassShade : theme.grassLight, 1.1 * size, blades.join(' '));
  if (seed % 3 > 0) return;
  oval(pen, theme.petals[seed % 2], x, y - 8 * size, 2.2 * size);
  oval(pen, theme.woodShade, x, y - 8 * size, 0.8 * size);
}

export function dirtOf(theme: Theme): string {
  return mix(theme.soilLight, theme.wood, theme.night ? 0.15 : 0.6);
}

function paintTrack(pen: Pen, theme: Theme): void {
  const { back, front } = TRACK;
  const dirt = dirtOf(theme);
  const band = (colour: string, top: number, height: number): void => slab(pen, colour, [-8, top, WIDTH + 16, height]);
  band(theme.grass, back - 3, 96);
  band(mix(theme.grass, theme.grassShade, 0.4), 46, 40);
  band(dirt, back, front - back);
  band(mix(dirt, theme.soil, 0.45), back, 2.5);
  for (let x = 0; x <= WIDTH; x += 16) {
    oval(pen, theme.grassLight, x, front + 1, 10, 3);
    oval(pen, theme.grass, x, front + 3.5, 10, 3);
    oval(pen, theme.grass, x, 45, 10, 3.5);
  }
  for (let seed = 0; seed < 70; seed++) {
    const x = 8 + scatter(seed, 33) * (WIDTH - 16);
    const size = 1 + 2.2 * scatter(seed, 34);
    oval(pen, mix(dirt, seed % 3 ? theme.soil : '#ffffff', 0.35), x, back + 5 + 19 * scatter(seed, 35), size, size / 2);
    if (seed < 26) paintTuft(pen, theme, x, back - 1, seed, 0.8);
    else if (seed < 46) paintTuft(pen, theme, x, 30 + 14 * scatter(seed, 36), seed, 1.1);
  }
}
