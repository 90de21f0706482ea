/** The whole level in a strip along the bottom of the view. */
import { clamp } from '../../core/maths';
import { AIR, TILE } from '../../core/platform/constants';
import type { Rect, Vec2 } from '../../core/vec2';
import { type Art, shape, slab } from '../canvas/art';
import type { Size } from '../canvas/host';
import { DOT } from '../canvas/shapes';
import type { Shot } from '../canvas/shot';
import { isThumbnail } from '../canvas/size';
import { COLOURS } from '../palette';
import { lowestSurface, type Terrain } from '../scenery/terrain';

// All in CSS pixels.
const MARGIN = 8;
const PADDING = 8;
const PADDING_BELOW = 4;
/** Rows of air shown above the highest tile. */
const SKY_ROWS = 3;

const FLAG: Art = {
  box: [-2, -14, 12, 15],
  paint: (pen) => shape(pen, COLOURS.goal, 'M0 0 V-12 L8 -9 0.6 -6 V0Z', '#ffffff', 1.6),
};

function stripHeight(size: Size): number {
  return size.height < 340 ? 22 : 32;
}

/** The CSS pixels at the bottom of the view that the minimap needs for itself. */
export function minimapFooter(size: Size): number {
  return isThumbnail(size) ? 0 : stripHeight(size) + 2 * MARGIN + 2;
}

/** Owns the baked picture of the level, which it makes again only when the level or the size changes. */
export class Minimap {
  private baked: { art: Art; terrain: Terrain; size: Size } | null = null;

  /** The level, its goal and the part that is in view. Draw it before any `dot`. */
  draw(shot: Shot, goal: Rect): void {
    const { overlay, camera, terrain, size } = shot;
    const height = stripHeight(size);
    const top = overlay.snap(size.height - MARGIN - height);
    let { baked } = this;
    if (baked?.terrain !== terrain || baked.size !== size) {
      if (baked) overlay.release(baked.art);
      baked = { art: levelArt(terrain, size), terrain, size };
      this.baked = baked;
    }
    overlay.put(baked.art, overlay.snap(MARGIN), top);

    const left = place(shot, camera).x;
    const width = Math.max(place(shot, { x: camera.x + camera.width, y: 0 }).x - left, 3);
    overlay.box('#ffffff', left, top, width, height, 0.16);
    for (const x of [left, left + width - 1]) overlay.box('#ffffff', x, top, 1, height, 0.7);

    const isColumn = goal.height >= terrain.height * TILE;
    const foot = isColumn ? (lowestSurface(terrain, goal.x / TILE) ?? terrain.sea) : goal.y + goal.height;
    const flag = place(shot, { x: goal.x, y: foot });
    overlay.put(FLAG, overlay.snap(flag.x), overlay.snap(flag.y));
  }

  /** Marks a point of the world, just above it. `radius` is in CSS pixels. */
  dot(shot: Shot, point: Vec2, tint: string, radius: number, outlined = false): void {
    const { x, y } = place(shot, point);
    if (outlined) shot.overlay.put(DOT, x, y - radius, { scale: (radius + 1.3) / 4 });
    shot.overlay.put(DOT, x, y - radius, { scale: radius / 4, tint });
  }
}

/** A point of the world within the strip, whose two axes have their own scales. */
function project(terrain: Terrain, size: Size, x: number, y: number): Vec2 {
  const top = (terrain.topRow - SKY_ROWS) * TILE;
  const down = clamp((y - top) / ((terrain.bottomRow + 1) * TILE - top), 0.2, 1);
  return {
    x: PADDING + clamp(x / (terrain.width * TILE), 0, 1) * (size.width - 2 * MARGIN - 2 * PADDING),
    y: down * (stripHeight(size) - PADDING_BELOW),
  };
}

function place({ terrain, size }: Shot, point: Vec2): Vec2 {
  const { x, y } = project(terrain, size, point.x, point.y);
  return { x: MARGIN + x, y: size.height - MARGIN - stripHeight(size) + y };
}

function levelArt(terrain: Terrain, size: Size): Art {
  const box = [0, 0, Math.max(size.width - 2 * MARGIN, 1), stripHeight(size)] as const;
  return {
    box,
    alone: true,
    paint(pen) {
      slab(pen, '#0d1236b8', box, 8);
      pen.beginPath();
      for (let row = terrain.topRow; row <= terrain.bottomRow; row++) {
        const tiles = terrain.tiles.subarray(row * terrain.width, (row + 1) * terrain.width);
        for (let column = 0; column < tiles.length; column++) {
          if (tiles[column] === AIR) continue;
          const from = project(terrain, size, column * TILE, row * TILE);
          while (column + 1 < tiles.length && tiles[column + 1] !== AIR) column++;
          const to = project(terrain, size, (column + 1) * TILE, (row + 1) * TILE);
          pen.rect(from.x, from.y, to.x - from.x, Math.max(to.y - from.y, 0.75));
        }
      }
      pen.fillStyle = '#7cc47a';
      pen.fill();
    },
  };
}
