/** What is drawn on a plot besides its data. uPlot's canvas counts device pixels. */
import uPlot from 'uplot';
import { shortened } from '../../core/race/names';
import type { Level, Mark } from './chart-data';

export interface Inks {
  readonly ink: string;
  readonly muted: string;
  readonly card: string;
  readonly font: string;
  /** The magnification of words and lines. */
  readonly times: number;
}

const LABEL_SIZE = 13;
const LABEL_ROWS = 3;
/** Ticks up to this many get a line across the plot as well. */
const FEW_TICKS = 8;

export function drawLevel(plot: uPlot, level: Level, scale: string, colour: string, inks: Inks): void {
  const { ctx, bbox } = plot;
  const y = Math.round(plot.valToPos(level.y, scale, true));
  dashedLine(ctx, colour, 1.5, [6, 4], bbox.left, y, bbox.left + bbox.width, y);
  label(ctx, inks, level.label, bbox.left + 4 * uPlot.pxRatio, y - 4 * uPlot.pxRatio);
}

/** A solid line under a pointer. */
export function drawPicked(plot: uPlot, picked: number, colour: string): void {
  const { ctx, bbox } = plot;
  const x = Math.round(plot.valToPos(picked, 'x', true));
  const size = 5 * uPlot.pxRatio;
  dashedLine(ctx, colour, 1.5, [], x, bbox.top, x, bbox.top + bbox.height);
  ctx.fillStyle = colour;
  ctx.fill(new Path2D(`M${x - size} ${bbox.top - size}h${2 * size}l${-size} ${1.6 * size}z`));
}

/** Triangles on the x axis, which shrink to a rug when they are many. */
export function drawTicks(plot: uPlot, ticks: readonly number[], inks: Inks): void {
  const { ctx, bbox } = plot;
  const few = ticks.length <= FEW_TICKS;
  const size = (few ? 4.5 : 3) * uPlot.pxRatio;
  const bottom = bbox.top + bbox.height;
  const triangles = new Path2D();
  let last = -Infinity;
  for (const tick of ticks) {
    const x = Math.round(plot.valToPos(tick, 'x', true));
    if (x - last < 2 * size) continue;
    last = x;
    if (few) dashedLine(ctx, inks.muted, 1, [1, 4], x, bbox.top, x, bottom);
    triangles.moveTo(x - size, bottom);
    triangles.lineTo(x, bottom - 1.6 * size);
    triangles.lineTo(x + size, bottom);
  }
  ctx.fillStyle = inks.muted;
  ctx.fill(triangles);
}

/**
 * Later marks have first call on the room for labels. One that finds no room keeps only its line. A label may cross other
 * lines, so a dot ties it to its own.
 */
export function drawMarks(plot: uPlot, marks: readonly Mark[], inks: Inks): void {
  const { ctx, bbox } = plot;
  const pad = 6 * uPlot.pxRatio;
  const right = bbox.left + bbox.width;
  const places = marks.map(({ x }) => Math.round(plot.valToPos(x, 'x', true)));
  for (const x of new Set(places)) dashedLine(ctx, inks.ink, 1, [4, 3], x, bbox.top, x, bbox.top + bbox.height);

  const freeUpTo = new Array<number>(LABEL_ROWS).fill(Infinity);
  ctx.font = labelFont(inks);
  for (let i = marks.length - 1; i >= Math.max(0, marks.length - 4 * LABEL_ROWS); i--) {
    const room = Math.max(right - places[i], places[i] - bbox.left) - pad;
    const text = fitted(ctx, marks[i].label, room);
    const { width } = ctx.measureText(text);
    const left = places[i] + pad + width <= right ? places[i] + pad : places[i] - pad - width;
    const row = freeUpTo.findIndex((free) => left + width + pad <= free);
    if (row < 0) continue;
    freeUpTo[row] = left;
    const size = LABEL_SIZE * inks.times * uPlot.pxRatio;
    const baseline = bbox.top + (2.9 + 1.3 * row) * size;
    label(ctx, inks, text, left, baseline);
    ctx.beginPath();
    ctx.arc(places[i], baseline - 0.35 * size, 0.22 * size, 0, 2 * Math.PI);
    ctx.fill();
  }
}

/** As much of a label as has room. It halves the range, as a formula runs to 300 characters and the chart is drawn often. */
function fitted(ctx: CanvasRenderingContext2D, whole: string, room: number): string {
  if (ctx.measureText(whole).width <= room) return whole;
  let [fits, tooLong] = [2, whole.length];
  while (tooLong - fits > 1) {
    const length = (fits + tooLong) >> 1;
    if (ctx.measureText(shortened(whole, length)).width <= room) fits = length;
    else tooLong = length;
  }
  return shortened(whole, fits);
}

function dashedLine(
  ctx: CanvasRenderingContext2D,
  colour: string,
  width: number,
  dash: readonly number[],
  ...[x0, y0, x1, y1]: [number, number, number, number]
): void {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width * uPlot.pxRatio;
  ctx.setLineDash(dash.map((length) => length * uPlot.pxRatio));
  ctx.beginPath();
  ctx.moveTo(x0, y0);
  ctx.lineTo(x1, y1);
  ctx.stroke();
  ctx.setLineDash([]);
}

/** With a halo, to stay legible over the lines. */
function label(ctx: CanvasRenderingContext2D, inks: Inks, text: string, x: number, y: number): void {
  ctx.font = labelFont(inks);
  ctx.textAlign = 'left';
  ctx.textBaseline = 'alphabetic';
  ctx.lineJoin = 'round';
  ctx.lineWidth = 3 * uPlot.pxRatio;
  ctx.strokeStyle = inks.card;
  ctx.strokeText(text, x, y);
  ctx.fillStyle = inks.ink;
  ctx.fillText(text, x, y);
}

export function labelFont({ font, times }: Inks): string {
  return `500 ${Math.round(LABEL_SIZE * times) * uPlot.pxRatio}px ${font}`;
}
