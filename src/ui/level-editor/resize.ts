import { clamp } from '../../core/maths';
import { AIR } from '../../core/platform/constants';
import type { Rect } from '../../core/vec2';
import { covers, type Drawing, goalPlace, sameCell } from './drawing';

/**
 * Columns come and go on the right, and rows at the top. A goal that is nearer to the right edge than to the start moves
 * out with that edge, so that the way gets longer. A start or a goal that is cut off moves back in.
 */
export function resize(drawing: Drawing, width: number, height: number): Drawing {
  const { layout } = drawing;
  const goal = goalPlace(layout);
  const isAtEnd = goal.x - layout.start.column > layout.width - goal.x - goal.width;
  const added = width - layout.width;
  return withEdges(isAtEnd && added > 0 ? lengthened(drawing, goal.x, added) : drawing, width, height);
}

/** The tiles and zones of column `seam` are repeated, and the goal and all else from there on moves to the right. */
function lengthened(drawing: Drawing, seam: number, added: number): Drawing {
  const { layout } = drawing;
  const width = layout.width + added;
  const tiles = new Uint8Array(width * layout.height).map((_, index) => {
    const column = index % width;
    const source = column < seam ? column : Math.max(column - added, seam);
    return layout.tiles[((index - column) / width) * layout.width + source];
  });
  const enemies = layout.enemies.map((cell) => (cell.column < seam ? cell : { ...cell, column: cell.column + added }));
  const zones = drawing.zones.map((zone) => {
    if (zone.x > seam) return { ...zone, x: zone.x + added };
    return zone.x + zone.width > seam ? { ...zone, width: zone.width + added } : zone;
  });
  const goal = typeof layout.goal === 'number' ? seam + added : { ...layout.goal, x: seam + added };
  return { ...drawing, zones, layout: { ...layout, width, tiles, goal, enemies } };
}

/** New columns repeat the last one, so a floor goes on. */
function withEdges(drawing: Drawing, width: number, height: number): Drawing {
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
