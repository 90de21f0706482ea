/** Plots as inline SVG. Places are percentages, so a plot fits any width with no script, and its text keeps its size. */
import { scaleLinear } from 'd3-scale';
import type { Difference, Standing } from '../../core/experiment/compare';
import { formatFigure } from '../../core/experiment/sentence';
import type { Spread } from '../../core/experiment/spread';
import { html, type Markup } from './markup';

interface Axis {
  readonly ticks: readonly number[];
  /** From 0 to 100. */
  place(value: number): number;
}

const TICKS = 5;
const TICK_FORMAT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 6 });

/** Covers the values, with about five round ticks. */
export function axisOver(values: readonly number[]): Axis {
  const least = values.reduce((a, b) => Math.min(a, b));
  const most = values.reduce((a, b) => Math.max(a, b));
  const [from, to] = most > least ? [least, most] : [least - 1, most + 1];
  const scale = scaleLinear([from, to], [0, 100]).nice(TICKS);
  return { ticks: scale.ticks(TICKS), place: (value) => Number(scale(value).toFixed(2)) };
}

export interface Series {
  readonly standing: Standing;
  /** A class that gives it a colour and a dash. */
  readonly look: string;
}

/** The median of each series against cost, over the band of its middle half. */
export function curvePlot(costs: readonly number[], series: readonly Series[], y: Axis, label: string): Markup {
  const x = axisOver([0, ...costs]);
  const points = ({ curve }: Standing, part: keyof Spread): string[] => {
    const all = curve.flatMap((spread, index) =>
      spread ? `${x.place(costs[index])},${(100 - y.place(spread[part])).toFixed(2)}` : [],
    );
    // A line of no length is drawn as a dot.
    return all.length === 1 ? [...all, ...all] : all;
  };
  return html`<svg class="curves" role="img" aria-label="${label}">
${y.ticks.map((tick) => {
  const at = `${100 - y.place(tick)}%`;
  return html`<line class="grid" x2="100%" y1="${at}" y2="${at}"/><text class="left" x="-8" y="${at}">${TICK_FORMAT.format(tick)}</text>`;
})}
${tickLabels(x, '100%')}
<svg viewBox="0 0 100 100" preserveAspectRatio="none">
${series.map(({ standing, look }) => html`<polygon class="band ${look}" points="${[...points(standing, 'high'), ...points(standing, 'low').reverse()].join(' ')}"/>`)}
${series.map(({ standing, look }) => html`<polyline class="median ${look}" points="${points(standing, 'median').join(' ')}"><title>${standing.name}</title></polyline>`)}
</svg></svg>`;
}

export function axisOfCurves(series: readonly Series[]): Axis {
  return axisOver(series.flatMap(({ standing }) => standing.curve.flatMap((at) => (at ? [at.low, at.high] : []))));
}

/** A dot for each seed, over the middle half and the median. */
export function seedStrip({ standing, look }: Series, seeds: readonly number[], x: Axis): Markup {
  const { low, median, high } = standing.spread;
  const label = `Median ${formatFigure(median)}, middle half ${formatFigure(low)} to ${formatFigure(high)}`;
  // The golden ratio spreads the dots evenly from top to bottom, so that equal scores do not hide one another.
  const dots = standing.values.map(
    (value, index) =>
      html`<circle cx="${x.place(value)}%" cy="${Math.round(22 + 56 * ((0.5 + index * 0.618) % 1))}%" r="3.5"><title>Seed ${seeds[index]}: ${formatFigure(value)}</title></circle>`,
  );
  return strip(x, look, label, html`${span(x, low, high, 'band', 10)}${dots}${upright(x, median, 'mark', 10)}`);
}

/** A dot on its interval, beside the line of no difference. */
export function differenceStrip({ mean, interval }: Difference, look: string, x: Axis): Markup {
  const reach = interval && span(x, ...interval, 'reach', 45);
  const dot = html`<circle class="mean" cx="${x.place(mean)}%" cy="50%" r="6"/>`;
  return strip(x, look, `Mean difference ${formatFigure(mean)}`, html`${upright(x, 0, 'mark', 0)}${reach}${dot}`);
}

/** The numbers under a stack of strips. */
export function ruler(x: Axis): Markup {
  return html`<svg class="ruler" aria-hidden="true">${tickLabels(x, '0')}</svg>`;
}

function strip(x: Axis, look: string, label: string, content: Markup): Markup {
  return html`<svg class="strip ${look}" role="img" aria-label="${label}">${x.ticks.map((tick) => upright(x, tick, 'grid', 0))}${content}</svg>`;
}

function tickLabels(x: Axis, y: string): Markup[] {
  return x.ticks.map(
    (tick) => html`<text class="under" x="${x.place(tick)}%" y="${y}" dy="17">${TICK_FORMAT.format(tick)}</text>`,
  );
}

/** `inset` is the percentage of the height that stays free, above and below. */
function upright(x: Axis, value: number, kind: string, inset: number): Markup {
  return html`<line class="${kind}" x1="${x.place(value)}%" x2="${x.place(value)}%" y1="${inset}%" y2="${100 - inset}%"/>`;
}

function span(x: Axis, from: number, to: number, kind: string, inset: number): Markup {
  const width = (x.place(to) - x.place(from)).toFixed(2);
  return html`<rect class="${kind}" x="${x.place(from)}%" width="${width}%" y="${inset}%" height="${100 - 2 * inset}%" rx="3"/>`;
}
