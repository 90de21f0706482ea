/** Open water. It has no floor and no surface, so its layers repeat both ways. */
import { type Art, cached, gradient, line, oval, scatter, shape } from '../../../render/canvas/art';
import { DOT } from '../../../render/canvas/shapes';
import type { Picture } from '../../../render/canvas/shot';

const WHITE = '#ffffff';
const DAY = { depths: ['#8fe0ea', '#45b4dc', '#2a82c4', '#1f58a4'], life: '#17569c', glow: '#e8fcff' };
const NIGHT = { depths: ['#23508e', '#183670', '#111f50', '#0a1032'], life: '#4d7fd0', glow: '#8ff0e6' };
const depthsOf = cached(gradient);

const RAY: Art = {
  box: [-40, 0, 80, 288],
  paint(pen) {
    const fade = pen.createLinearGradient(0, 0, 0, 288);
    fade.addColorStop(0, WHITE);
    fade.addColorStop(1, `${WHITE}00`);
    pen.fillStyle = fade;
    pen.fill(new Path2D('M-12 0 H12 L38 288 H-38Z'));
  },
};

const SHOAL: Art = {
  box: [-62, -30, 124, 60],
  paint(pen) {
    for (let fish = 0; fish < 9; fish++) {
      const [x, y] = [11 * fish - 48, 46 * scatter(fish, 41) - 23];
      shape(pen, WHITE, `M${x - 7} ${y} q6 -6 13 0 l5 -3.5 v7 l-5 -3.5 q-7 6 -13 0Z`);
    }
  },
};

const JELLYFISH: Art = {
  box: [-16, -16, 32, 54],
  paint(pen) {
    shape(pen, WHITE, 'M-14 2 C-14 -19 14 -19 14 2 q-3.5 4 -7 1 q-3.5 4 -7 0 q-3.5 4 -7 0 q-3.5 3 -7 -1Z');
    line(pen, `${WHITE}aa`, 1.5, [-8, -3, 3, 8].map((x) => `M${x} 5 q-4 7 0 13 t0 ${18 - Math.abs(x)}`).join(' '));
    oval(pen, '#00000022', 0, -4, 7, 4);
  },
};

export function drawWater(picture: Picture): void {
  const { world, camera, theme, time } = picture;
  const { depths, life, glow } = theme.night ? NIGHT : DAY;
  world.stretch(depthsOf(depths), camera.x - 1, camera.y - 1, camera.width + 2, camera.height + 2);
  for (const { x, y, luck } of field(picture, 290, 0.12, 0.12 * time, 0)) {
    world.put(SHOAL, x, y + 4 * Math.sin(time / 50 + 9 * luck), { scale: 0.5 + 0.4 * luck, tint: life, alpha: 0.26 });
  }
  const shift = 0.2 * camera.x;
  for (let ray = Math.floor(shift / 170); ray * 170 < shift + camera.width + 170; ray++) {
    const alpha = (theme.night ? 0.07 : 0.2) * (1 + 0.4 * Math.sin(time / 45 + 2 * ray));
    const style = { scaleX: 0.6 + scatter(ray, 42), rotation: 0.3 + 0.03 * Math.sin(time / 80 + ray), alpha };
    world.put(RAY, camera.x + (ray + 0.5 * scatter(ray, 43)) * 170 - shift, camera.y - 12, style);
  }
  for (const { x, y, luck } of field(picture, 340, 0.4, 0, 0.07 * time)) {
    const [size, beat] = [0.6 + 0.4 * luck, 0.09 * Math.sin(time / 16 + 9 * luck)];
    world.put(JELLYFISH, x, y, { scale: size * (1 + beat), scaleX: size * (1 - beat), tint: glow, alpha: 0.36 });
  }
  // The nearer specks are still in the water, so they show how fast the creature goes.
  for (const depth of [0.6, 1]) {
    for (const { x, y, luck } of field(picture, 90, depth, 0, 0)) {
      world.put(DOT, x, y, { scale: depth * (0.25 + 0.3 * luck), tint: glow, alpha: 0.5 * depth });
    }
  }
}

/** One place in each square of a grid that is in view. At `depth` 1 it moves with the world, and it drifts left and up. */
function field({ camera }: Picture, spacing: number, depth: number, left: number, up: number) {
  const [across, down] = [camera.x * depth + left, camera.y * depth + up];
  const margin = spacing / 4;
  const places: { x: number; y: number; luck: number }[] = [];
  for (
    let column = Math.floor((across - margin) / spacing);
    column * spacing < across + camera.width + margin;
    column++
  ) {
    for (let row = Math.floor((down - margin) / spacing); row * spacing < down + camera.height + margin; row++) {
      const luck = (salt: number): number => scatter(column, 131 * row + salt + Math.round(40 * depth));
      const [x, y] = [(column + luck(0)) * spacing - across, (row + luck(1)) * spacing - down];
      places.push({ x: camera.x + x, y: camera.y + y, luck: luck(2) });
    }
  }
  return places;
}
