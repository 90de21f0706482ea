/** Names over figures. Tags that would overlap are stacked, each with a thread down to its figure. */
import { clamp } from '../../core/maths';
import type { Vec2 } from '../../core/vec2';
import type { Size } from '../canvas/host';
import type { Painter } from '../canvas/painter';
import { BOLD, drawPanel, drawText, textWidth } from '../canvas/text';

interface Tag {
  readonly text: string;
  /** A light colour. */
  readonly colour: string;
  /** The top of the figure, in CSS pixels. Out of view, the tag waits at the edge and points the way. */
  readonly at: Vec2;
  /** The y of its feet. A tag with no room above goes below them, so that it hides nobody. */
  readonly foot: number;
  /** Takes the place of the common ceiling, for a tag under a panel. */
  readonly ceiling?: number;
}

// All in CSS pixels.
const HEIGHT = 18;
const PITCH = HEIGHT + 1;
const MARGIN = 4;
const INK = '#1c1230';

/** Tags stay below their ceiling. Earlier ones get the nearer places. */
export function drawTags(overlay: Painter, size: Size, tags: readonly Tag[], commonCeiling: number): void {
  const placed: (Tag & { left: number; top: number; width: number })[] = [];
  for (const tag of tags) {
    const { x, y } = tag.at;
    const ceiling = tag.ceiling ?? commonCeiling;
    const text = x < 0 ? `‹ ${tag.text}` : x > size.width ? `${tag.text} ›` : tag.text;
    const width = textWidth(BOLD, text) + 14;
    const left = clamp(x - width / 2, MARGIN, size.width - width - MARGIN);
    const wanted = clamp(y - HEIGHT, ceiling, size.height - 4 * HEIGHT);
    const near = placed.filter((other) => left < other.left + other.width + 2 && other.left < left + width + 2);
    const isFree = (top: number): boolean =>
      top >= ceiling && near.every((other) => Math.abs(other.top - top) > PITCH - 0.01);
    const above = near.map((other) => other.top - PITCH).filter((top) => top < wanted);
    const under = Math.min(tag.foot + 3, size.height - 2 * HEIGHT);
    const below = [under, ...near.map((other) => other.top + PITCH).filter((top) => top > under)];
    const top = [wanted, ...above.sort((a, b) => b - a), ...below.sort((a, b) => a - b)].find(isFree) ?? wanted;
    placed.push({ ...tag, text, left, top, width });
  }
  for (const { at, colour, top } of placed) {
    if (at.y > top + HEIGHT) overlay.box(colour, at.x - 0.5, top + HEIGHT, 1, at.y - top - HEIGHT, 0.8);
  }
  for (const { text, colour, left, top, width } of placed) {
    drawPanel(overlay, colour, left, top, width, HEIGHT);
    drawText(overlay, BOLD, text, left + 7, top + HEIGHT / 2, INK);
  }
}
