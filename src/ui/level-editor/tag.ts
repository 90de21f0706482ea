import type { Vec2 } from '../../core/vec2';
import type { Shot } from '../../render/canvas/shot';
import { drawPanel, drawText, font, textWidth } from '../../render/canvas/text';

const TAG_FONT = font(12, 700);

/** A white word on a dark panel, above a place on the board. */
export function drawTag({ world }: Shot, text: string, { x, y }: Vec2, colour: string): void {
  const half = textWidth(TAG_FONT, text) / 2;
  drawPanel(world, colour, x - half - 8, y - 42, 2 * half + 16, 20);
  drawText(world, TAG_FONT, text, x - half, y - 32, '#ffffff');
}
