/** The words over a race: the countdown, the clock, who leads and who has won. On the canvas, so clips have them. */
import { shortened } from '../../core/race/names';
import type { Vec2 } from '../../core/vec2';
import { decimal, listed } from '../../core/words';
import { type Art, line, shape } from '../canvas/art';
import { DOT } from '../canvas/shapes';
import type { Picture } from '../canvas/shot';
import { drawPanel, drawText, font, SMALL, textWidth } from '../canvas/text';
import { BANNER_HEIGHT, drawBanner } from '../overlays/banner';
import { drawTags } from '../overlays/tags';
import { COLOURS } from '../palette';
import { type Contender, lastFrameOf, orderAt, scoreAt } from './field';

/** Frames of "3, 2, 1" before the start. */
export const COUNTDOWN = 90;

// All in CSS pixels.
const MARGIN = 8;
const ROW = 19;
const CHIP = 28;
/** Below this width the board shows only the first three, and only they have names over them. */
const WIDE = 620;
const PODIUM = 3;
const PACK = { width: 50, height: 90 };
const COUNT = font(44, 800);
/** Frames that a row takes to slide to its new place. */
const SLIDE = 10;

const CUP: Art = {
  box: [-17, -16, 34, 32],
  paint(pen) {
    line(pen, '#b8700e', 2.4, 'M-8 -9 H-13 Q-13 0 -6 1 M8 -9 H13 Q13 0 6 1');
    shape(pen, COLOURS.champion, 'M-9 -13 H9 Q10 3 2 5 V9 H7 V13 H-7 V9 H-2 V5 Q-10 3 -9 -13Z', '#7a4a12');
  },
};

export interface RaceSigns<C extends Contender> {
  readonly field: readonly C[];
  readonly unit: string;
  /** The name of the one that the camera stays on, if any. */
  readonly followed: string | null;
  /** In frames. Negative during the countdown. */
  readonly clock: number;
  /** Where on the screen a name goes, and the y of the feet under it. */
  topOf(contender: C): Vec2 & { readonly foot: number };
  /** The room to leave free at the bottom. */
  readonly footer: number;
}

export function drawRaceSigns<C extends Contender>(picture: Picture, signs: RaceSigns<C>): void {
  const { overlay, size, time } = picture;
  const { field, clock, followed, topOf } = signs;
  const isWide = size.width >= WIDE;
  const order = orderAt(field, time);
  const corner = drawBoard(picture, field, isWide && size.height > ROW * field.length + 120 ? field.length : PODIUM);
  // In the order of entry, so that tags do not trade places with every change of the lead. The board has the others.
  const tagged = field
    .filter((each) => isWide || order.indexOf(each) < PODIUM || each.name === followed)
    .map((contender) => ({ contender, ...topOf(contender) }))
    .filter(({ x }) => x > -20 && x < size.width + 20);
  const tags = tagged.map(({ contender: { name, colour }, x, y }) => {
    const text = shortened(name, isWide ? 16 : 10);
    // A tag keeps clear of the whole pack, and not only of its own figure.
    const pack = tagged.filter((other) => Math.abs(other.x - x) < PACK.width && Math.abs(other.y - y) < PACK.height);
    const at = { x, y: Math.min(...pack.map((each) => each.y)) };
    const ceiling = x - textWidth(SMALL, text) / 2 - MARGIN < corner.x ? corner.y + 3 : undefined;
    return { text, colour, at, foot: Math.max(...pack.map(({ foot }) => foot)), ceiling };
  });
  drawTags(overlay, size, tags, MARGIN);
  const last = lastFrameOf(field);
  drawClock(picture, Math.min(time, last));
  if (clock < COUNTDOWN / 3) drawCountdown(picture, clock);
  if (time >= last) drawWinner(picture, signs, time - last);
}

/** Gives its lower right corner. */
function drawBoard({ overlay, theme, time, size }: Picture, field: readonly Contender[], most: number): Vec2 {
  const rows = Math.min(field.length, most);
  const nameOf = ({ name }: Contender): string => shortened(name, size.width >= WIDE ? 16 : 10);
  const right =
    MARGIN + 46 + Math.max(...field.map((each) => textWidth(SMALL, nameOf(each)))) + textWidth(SMALL, '000.00');
  const [width, height] = [right + 14, ROW * rows + 8];
  drawPanel(overlay, theme.panel, MARGIN, MARGIN, width, height);
  const orders = Array.from({ length: SLIDE }, (_, ago) => orderAt(field, Math.max(time - ago, 0)));
  const middleOf = (row: number): number => MARGIN + 4 + (row + 0.5) * ROW;
  const isOver = time >= lastFrameOf(field);
  for (const [row, contender] of orders[0].slice(0, rows).entries()) {
    const place = isOver ? String(contender.place ?? '–') : String(row + 1);
    drawText(overlay, SMALL, place, MARGIN + 21 - textWidth(SMALL, place), middleOf(row), theme.faintInk);
  }
  for (const contender of orders[0].slice(0, rows).toReversed()) {
    const y = middleOf(orders.reduce((sum, order) => sum + Math.min(order.indexOf(contender), rows - 1), 0) / SLIDE);
    const score = decimal(scoreAt(contender, time), 2);
    overlay.box(theme.panel, MARGIN + 24, y - ROW / 2 + 1, width - 30, ROW - 2);
    overlay.put(DOT, MARGIN + 31, y, { scale: 1.45, tint: theme.faintInk });
    overlay.put(DOT, MARGIN + 31, y, { scale: 1.25, tint: contender.colour });
    drawText(overlay, SMALL, nameOf(contender), MARGIN + 41, y, theme.ink);
    drawText(overlay, SMALL, score, right - textWidth(SMALL, score), y, theme.faintInk);
    if (time >= contender.frames) overlay.put(contender.badge, overlay.snap(right + 11), overlay.snap(y));
  }
  return { x: MARGIN + width, y: MARGIN + height };
}

function drawClock({ overlay, theme, size }: Picture, time: number): void {
  const text = `${decimal(time / 60, 1)} s`;
  const right = size.width - MARGIN;
  const width = textWidth(SMALL, '00.0 s') + 20;
  drawPanel(overlay, theme.panel, right - width, MARGIN, width, CHIP);
  drawText(overlay, SMALL, text, right - 10 - textWidth(SMALL, text), MARGIN + CHIP / 2, theme.ink);
}

function drawCountdown({ overlay, theme, size }: Picture, clock: number): void {
  const text = clock < 0 ? String(Math.ceil((-3 * clock) / COUNTDOWN)) : 'Go!';
  const width = textWidth(COUNT, text);
  const [x, y] = [size.width - MARGIN - 18 - width, 2 * MARGIN + CHIP + 32];
  drawPanel(overlay, theme.panel, x - 18, y - 32, width + 36, 64);
  drawText(overlay, COUNT, text, x, y, clock < 0 ? theme.ink : COLOURS.goal);
}

function drawWinner<C extends Contender>(picture: Picture, { field, unit, footer }: RaceSigns<C>, age: number): void {
  const { size } = picture;
  const winners = field.filter(({ place }) => place === 1);
  if (winners.length === 0) return;
  const room = size.width >= WIDE ? 44 : 14;
  const names = listed(winners.map(({ name }) => name));
  const tie = names.length > room ? `${winners.length} tie for first` : `${names} tie`;
  const title = winners.length > 1 ? tie : `${shortened(names, room)} wins!`;
  const detail = `with ${decimal(winners[0].score, 2)} ${unit}`;
  drawBanner(picture, { badge: CUP, title, detail }, size.height - footer - BANNER_HEIGHT - 11, age);
}
