import type { Art } from './art';
import type { Picture } from './shot';
import { drawPanel, drawText, font, textWidth } from './text';

// All in CSS pixels.
const HEIGHT = 54;
/** Clear of the chips along the top of a stage. */
const HIGHEST = 44;
const TITLE = font(16, 700);
const DETAIL = font(12, 500);

/** Says how an attempt ended, `age` frames ago. It can be read at once, as stepping stops on the last frame. */
export function drawBanner(picture: Picture, badge: Art, title: string, detail: string, age: number): void {
  const { overlay, theme, size } = picture;
  const width = Math.max(textWidth(TITLE, title), textWidth(DETAIL, detail)) + 68;
  const x = (size.width - width) / 2;
  const y = Math.max(HIGHEST, 0.13 * size.height) + 10 * Math.exp(-age / 3);
  drawPanel(overlay, theme.panel, x, y, width, HEIGHT);
  overlay.put(badge, overlay.snap(x + 27), overlay.snap(y + HEIGHT / 2));
  drawText(overlay, TITLE, title, x + 52, y + 18, theme.ink);
  drawText(overlay, DETAIL, detail, x + 52, y + 37, theme.faintInk);
}
