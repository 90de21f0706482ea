/** Text and the panels behind it. Words are baked whole and digits singly, so a changing number bakes nothing new. */
import { type Art, cached, slab } from './art';
import type { Painter } from './painter';

interface Font {
  readonly size: number;
  readonly pieceOf: (text: string) => Piece;
}

interface Piece extends Art {
  readonly advance: number;
}

const FAMILY = 'Inter, system-ui, "Segoe UI", Roboto, sans-serif';
const PIECES = /\d|\D+/g;
const DIGITS = [...'0123456789'];

const ruler = cached((css: string) => {
  const pen = document.createElement('canvas').getContext('2d');
  if (pen) pen.font = css;
  return (text: string): number => pen?.measureText(text).width ?? 0;
});

/** Make each font once: its art is baked for each one made. */
export function font(size: number, weight = 600): Font {
  const css = `${weight} ${size}px ${FAMILY}`;
  const piece = (text: string, advance: number, sheet?: readonly Art[]): Piece => ({
    advance,
    sheet,
    box: [-2, -size, advance + 4, 2 * size],
    paint(pen) {
      Object.assign(pen, { font: css, fillStyle: '#ffffff', textAlign: 'center' });
      pen.fillText(text, advance / 2, 0.36 * size);
    },
  });
  const digits: Piece[] = [];
  const pieceOf = cached((text: string): Piece => {
    if (!DIGITS.includes(text)) return piece(text, ruler(css)(text));
    // All digits are equally wide, so nothing shifts as a number changes.
    if (digits.length === 0) digits.push(...DIGITS.map((digit) => piece(digit, Math.round(ruler(css)('0')), digits)));
    return digits[Number(text)];
  });
  return { size, pieceOf };
}

/** In CSS pixels. No text on a stage is smaller. */
export const LEAST_SIZE = 13;
export const SMALL = font(LEAST_SIZE);
export const BOLD = font(LEAST_SIZE, 700);

export function textWidth({ pieceOf }: Font, text: string): number {
  return (text.match(PIECES) ?? []).reduce((width, piece) => width + pieceOf(piece).advance, 0);
}

/** `x` is the left edge, and `y` the middle of the line. */
export function drawText(painter: Painter, face: Font, text: string, x: number, y: number, tint: string): void {
  let left = x;
  for (const part of text.match(PIECES) ?? []) {
    const piece = face.pieceOf(part);
    painter.put(piece, painter.snap(left), painter.snap(y), { tint });
    left += piece.advance;
  }
}

const CORNER = 11;
const END = CORNER + 1;

const panelEnd = cached(
  (height: number): Art => ({
    box: [0, 0, END, height],
    paint: (pen) => slab(pen, '#ffffff', [0, 0, 4 * END, height], Math.min(CORNER, height / 2)),
  }),
);

/** An opaque rounded panel of any width. */
export function drawPanel(painter: Painter, tint: string, x: number, y: number, width: number, height: number): void {
  const [left, right, top] = [painter.snap(x), painter.snap(x + width), painter.snap(y)];
  painter.put(panelEnd(height), left, top, { tint });
  painter.put(panelEnd(height), right, top, { tint, scaleX: -1 });
  painter.box(tint, left + CORNER, top, right - left - 2 * CORNER, height);
}
