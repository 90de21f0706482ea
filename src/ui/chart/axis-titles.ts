/** The titles of the upright axes. uPlot's own have one line, which a short chart cuts off. */
import uPlot from 'uplot';
import { type Inks, labelFont } from './annotations';

/** In CSS pixels. */
const LINE = 16;

function lengthOf({ ctx }: uPlot, text: string, inks: Inks): number {
  // uPlot remembers the font that it last set.
  ctx.save();
  ctx.font = labelFont(inks);
  const { width } = ctx.measureText(text);
  ctx.restore();
  return width / uPlot.pxRatio;
}

function linesOf(plot: uPlot, title: string, inks: Inks): string[] {
  const lines: string[] = [];
  for (const word of title.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && lengthOf(plot, longer, inks) <= plot.height - 4) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** In CSS pixels. */
export function titleWidth(plot: uPlot, title: string, inks: Inks): number {
  return LINE * inks.times * linesOf(plot, title, inks).length + 2;
}

export function drawTitle(plot: uPlot, title: string, side: 'left' | 'right', inks: Inks): void {
  const { ctx, bbox } = plot;
  const { pxRatio } = uPlot;
  const lines = linesOf(plot, title, inks);
  const length = pxRatio * Math.max(...lines.map((line) => lengthOf(plot, line, inks)));
  ctx.save();
  Object.assign(ctx, { font: labelFont(inks), fillStyle: inks.muted, textAlign: 'center', textBaseline: 'middle' });
  ctx.translate(side === 'left' ? 0 : plot.width * pxRatio, Math.max(bbox.top + bbox.height / 2, length / 2 + 2));
  ctx.rotate(((side === 'left' ? -1 : 1) * Math.PI) / 2);
  for (const [row, line] of lines.entries()) ctx.fillText(line, 0, (row + 0.5) * LINE * inks.times * pxRatio);
  ctx.restore();
}
