/** The ground of a course. It is baked in tiles as they come into view, which are freed as they leave it. */
import type { Art } from '../../../render/canvas/art';
import type { Painter } from '../../../render/canvas/painter';
import type { Theme } from '../../../render/theme';
import type { Course } from '../model/terrain/course';
import type { Take } from './framing';
import { OVERHANG, paintGround } from './ground-art';
import { drawLand, drawMeadow } from './land';
import { plotsBetween } from './survey';

/** In the stage's units. Each is a whole number of device pixels at any zoom. */
const TILE = { width: 256, height: 160 };

interface Baked {
  readonly course: Course | null;
  readonly metre: number;
  readonly theme: Theme;
  readonly tiles: ReadonlyMap<string, Art>;
}

const baked = new WeakMap<Painter, Baked>();

/** All the scenery on land: the take's course, or the flat floor. */
export function drawGround(take: Take): void {
  const { world, camera, course, metre, theme } = take;
  const before = baked.get(world);
  const known = before?.course === course && before.metre === metre && before.theme === theme ? before.tiles : null;
  const tiles = new Map<string, Art>();
  if (!course) drawLand(take);
  else {
    drawMeadow(take, take.base);
    const { width, height } = TILE;
    for (let x = Math.floor(camera.x / width) * width; x < camera.x + camera.width; x += width) {
      const plots = plotsBetween(course, (x - OVERHANG) / metre, (x + width + OVERHANG) / metre);
      const summit = Math.max(...plots.map(({ left, right, hurdle }) => hurdle ?? Math.max(left, right)));
      const top = Math.max(camera.y, -summit * metre - OVERHANG);
      for (let y = Math.floor(top / height) * height; y < camera.y + camera.height; y += height) {
        const tile = known?.get(`${x} ${y}`) ?? tileAt(theme, course, metre, x, y);
        tiles.set(`${x} ${y}`, tile);
        world.put(tile, x, y);
      }
    }
  }
  for (const [key, tile] of before?.tiles ?? []) if (tiles.get(key) !== tile) world.release(tile);
  baked.set(world, { course, metre, theme, tiles });
}

function tileAt(theme: Theme, course: Course, metre: number, x: number, y: number): Art {
  return {
    box: [0, 0, TILE.width, TILE.height],
    alone: true,
    paint(pen) {
      pen.translate(-x, -y);
      paintGround(pen, theme, course, metre, { x, y, ...TILE });
    },
  };
}
