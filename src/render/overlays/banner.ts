import type { Art } from '../canvas/art';
import type { Picture } from '../canvas/shot';
import { drawPanel, drawText, font, SMALL, textWidth } from '../canvas/text';

// All in CSS pixels.
export const BANNER_HEIGHT = 54;
const TITLE = font(16, 700);

interface Banner {
  readonly badge: Art;
  readonly title: string;
  readonly detail: string;
}

/**
 * Says how an attempt ended, `age` frames ago. It can be read at once, as stepping stops on the last frame.
 * It never hangs over the foot of the stage.
 */
export function drawBanner(
  { overlay, theme, size }: Picture,
  { badge, title, detail }: Banner,
  top: number,
  age: number,
): void {
  const width = Math.max(textWidth(TITLE, title), textWidth(SMALL, detail)) + 68;
  const x = (size.width - width) / 2;
  const y = Math.min(top + 10 * Math.exp(-age / 3), size.height - BANNER_HEIGHT - 4);
  drawPanel(overlay, theme.panel, x, y, width, BANNER_HEIGHT);
  overlay.put(badge, overlay.snap(x + 27), overlay.snap(y + BANNER_HEIGHT / 2));
  drawText(overlay, TITLE, title, x + 52, y + 18, theme.ink);
  drawText(overlay, SMALL, detail, x + 52, y + 37, theme.faintInk);
}
