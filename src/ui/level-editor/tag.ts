import { TILE } from '../../core/platform/constants';
import type { Vec2 } from '../../core/vec2';
import type { Shot } from '../../render/canvas/shot';
import { drawPanel, drawText, font, textWidth } from '../../render/canvas/text';

const TAG_FONT = font(13, 700);

/** A white word on a dark panel, above a place on the board. It keeps its size at any zoom. */
export function drawTag({ overlay, camera }: Shot, text: string, at: Vec2, colour: string): void {
  const [x, y] = [(at.x - camera.x) * camera.zoom, (at.y - 22 - camera.y) * camera.zoom];
  const half = textWidth(TAG_FONT, text) / 2;
  drawPanel(overlay, colour, x - half - 8, y - 22, 2 * half + 16, 22);
  drawText(overlay, TAG_FONT, text, x - half, y - 11, '#ffffff');
}

/** The number of every tenth column, along the board's upper edge. */
export function drawRuler({ overlay, camera, terrain, theme }: Shot): void {
  const end = Math.min((camera.x + camera.width) / TILE, terrain.width);
  for (let column = Math.max(Math.floor(camera.x / TILE / 10), 0) * 10; column < end; column += 10) {
    drawText(overlay, TAG_FONT, String(column), (column * TILE - camera.x) * camera.zoom + 4, 12, theme.ink);
  }
}
