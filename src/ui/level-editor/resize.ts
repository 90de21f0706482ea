import { clamp } from '../../core/maths';
import { AIR } from '../../core/platform/constants';
import type { Rect } from '../../core/vec2';
import { covers, type Drawing, sameCell } from './drawing';

/**
 * Columns come and go on the right, and rows at the top. New columns repeat the last one, so a floor goes on. A start or
 * a goal that is cut off moves back in.
 */
export function resize(drawing: Drawing, width: number, height: number): Drawing {
  const { layout } = drawing;
  if (width === layout.width && height === layout.height) return drawing;
  const drop = height - layout.height;
  const tiles = new Uint8Array(width * height);
  for (let row = Math.max(drop, 0); row < height; row++) {
    const from = (row - drop) * layout.width;
    const kept = layout.tiles.subarray(from, from + Math.min(width, layout.width));
    tiles.fill(kept[kept.length - 1], row * width, (row + 1) * width).set(kept, row * width);
  }

  const start = { column: Math.min(layout.start.column, width - 1), row: Math.max(layout.start.row + drop, 0) };
  tiles[start.row * width + start.column] = AIR;
  const enemies = layout.enemies
    .map(({ column, row }) => ({ column, row: row + drop }))
    .filter((enemy) => covers({ x: 0, y: 0, width, height }, enemy) && !sameCell(enemy, start));
  const zones = drawing.zones
    .map((zone) => {
      const y = Math.max(zone.y + drop, 0);
      return { ...zone, y, width: Math.min(zone.width, width - zone.x), height: zone.y + drop + zone.height - y };
    })
    .filter((zone) => zone.width > 0 && zone.height > 0);
  const movedIn = (place: Rect): Rect => {
    const size = { width: Math.min(place.width, width), height: Math.min(place.height, height) };
    return { x: Math.min(place.x, width - size.width), y: clamp(place.y + drop, 0, height - size.height), ...size };
  };
  const goal = typeof layout.goal !== 'number' ? movedIn(layout.goal) : layout.goal < width ? layout.goal : width - 2;
  return { ...drawing, zones, layout: { width, height, tiles, start, goal, enemies } };
}
