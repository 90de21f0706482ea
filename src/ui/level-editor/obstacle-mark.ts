import { TILE } from '../../core/platform/constants';
import type { Obstacle } from '../../core/platform/obstacle';
import type { Shot } from '../../render/canvas/shot';
import { COLOURS } from '../../render/palette';
import { drawTag } from './tag';

const LINE = 3;

/** Tints the furthest footing, and frames the gap or the wall that follows it. */
export function drawObstacle(shot: Shot, obstacle: Obstacle, colour: string): void {
  if (!obstacle.footing) return;
  const { world } = shot;
  const { footing, way } = obstacle;
  const [x, y] = [footing.column * TILE, footing.row * TILE];
  const frame = (tint: string, skipped: number, columns: number, top: number, rows: number): void => {
    const left = way > 0 ? x + skipped * TILE : x - (skipped + columns - 1) * TILE;
    const [width, height] = [columns * TILE, rows * TILE];
    world.box(tint, left, top, width, height, 0.35);
    for (const edge of [top, top + height - LINE]) world.box(tint, left, edge, width, LINE);
    for (const edge of [left, left + width - LINE]) world.box(tint, edge, top, LINE, height);
  };
  if (obstacle.cause === 'terrain') {
    const { gap, rise, isWall } = obstacle;
    if (gap > 0) frame(COLOURS.enemy, 1, gap, y, 1);
    if (isWall) frame(COLOURS.enemy, 1 + gap, 1, y - rise * TILE, rise);
  }
  frame(colour, 0, 1, y, 1);
  drawTag(shot, 'Furthest', { x: x + TILE / 2 - way * 20, y: y - TILE / 2 }, '#0b5f8a');
}
