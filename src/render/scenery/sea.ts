/** The water that a level stands in. It is drawn in front, so it hides whoever has fallen in. */
import { type Art, cached, gradient, line, shape, TURN } from '../canvas/art';
import type { Shot } from '../canvas/shot';
import type { Theme } from '../theme';
import { repeat } from './backdrop';

const STRIP_WIDTH = 128;
const WAVELENGTH = 32;
/** How far below the mean level the strip of waves ends. */
const WAVE_DEPTH = 6;

const seaArt = cached((theme: Theme) => {
  const crest = Array.from({ length: STRIP_WIDTH / 2 + 9 }, (_, step) => {
    const x = 2 * step - 8;
    return `${x} ${1.7 * Math.sin((TURN * x) / WAVELENGTH)}`;
  }).join(' L');
  const waves: Art = {
    box: [0, -4, STRIP_WIDTH, WAVE_DEPTH + 5],
    paint(pen) {
      shape(pen, theme.sea[0], `M-8 16 L${crest} V16Z`);
      line(pen, theme.foam, 1.6, `M${crest}`);
    },
  };
  return { waves, depths: gradient(theme.sea) };
});

export function drawSea(shot: Shot): void {
  const { world, camera, terrain, theme, time } = shot;
  const { waves, depths } = seaArt(theme);
  repeat(shot, waves, terrain.sea, 1, 0.25 * time);
  const top = terrain.sea + WAVE_DEPTH;
  const depth = camera.y + camera.height - top;
  if (depth > 0) world.stretch(depths, camera.x - 1, top, camera.width + 2, depth + camera.lift + 1);
}

/** How far something that floats at `x` is from the mean level of the water. */
export function swell(x: number, time: number): number {
  return 1.3 * Math.sin(time / 11 + x / 9);
}
