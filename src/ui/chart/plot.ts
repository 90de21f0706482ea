/** uPlot, set up for our charts in the present theme. */
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { magnificationOf } from '../../render/magnification';
import { themeValue } from '../theme';
import { drawLevel, drawMarks, drawPicked, drawTicks, type Inks } from './annotations';
import { drawTitle, titleWidth } from './axis-titles';
import { type ChartData, type ChartSpec, dashesOf } from './chart-data';

export interface Plot {
  show(data: ChartData): void;
  /** Puts the cursor on this x, as the pointer would. Null hides it. */
  point(x: number | null): void;
  destroy(): void;
}

interface PlotEvents {
  /** The index of the point under the pointer, or null. */
  onPoint(index: number | null): void;
  onPick(x: number): void;
  /** It is to be drawn larger or smaller, which takes a new plot. */
  onMagnify(times: number): void;
}

/** The x axis is at least this long, so that the first few points do not fill it. */
const SHORTEST_X = 10;
/** Up to so many points each get a dot. */
const FEW_POINTS = 30;
/** In CSS pixels. */
const TICKS_WIDTH = 42;
const WHOLE_STEPS = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();
const TICK_FORMAT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 4 });

/** The plot fills `host`, and follows its size. */
export function createPlot(host: HTMLElement, spec: ChartSpec, events: PlotEvents): Plot {
  const resolve = (colour: string): string => (colour.startsWith('--') ? themeValue(colour) : colour);
  const times = magnificationOf(host);
  const inks: Inks = {
    times,
    ink: resolve('--ink'),
    muted: resolve('--muted'),
    card: resolve('--card'),
    font: resolve('--font'),
  };
  const font = `${Math.round(13 * times)}px ${inks.font}`;
  const axis: uPlot.Axis = {
    font,
    stroke: inks.muted,
    gap: 4,
    grid: { stroke: resolve('--line'), width: 1 },
    ticks: { show: false },
    values: (_, splits) => splits.map((value) => TICK_FORMAT.format(value)),
  };
  const upright = (title: string): uPlot.Axis => ({
    ...axis,
    size: (self) => TICKS_WIDTH * times + titleWidth(self, title, inks),
    space: 24 * times,
  });
  const edge: uPlot.Series = { width: 0, spanGaps: !spec.gaps, points: { show: false } };
  let data: ChartData = { x: [], series: spec.series.map(() => []) };
  const accent = resolve('--accent');
  let levelColour = '';
  const fills = [spec.band?.colour, ...spec.series.map(({ band }) => band)];
  const bands = fills.flatMap((fill, place) => (fill ? [{ fill, place }] : []));
  // Later series are drawn on top, so the bands come first and the spec's first series last.
  const columns = (): uPlot.AlignedData =>
    [
      data.x,
      ...bands.flatMap(({ place }) => {
        const edges = place === 0 ? data.band : data.bands?.[place - 1];
        return [edges?.high ?? [], edges?.low ?? []];
      }),
      ...data.series.toReversed(),
    ] as number[][] as uPlot.AlignedData;

  const levelScale = spec.rightLabel ? 'right' : 'y';
  const range: uPlot.Range.Function = (_, min, max, scale) => {
    const low = Math.min(0, min ?? 0);
    const high = Math.max(max ?? 0, (scale === levelScale && data.level?.y) || 0);
    return [low, high > low ? high + 0.12 * (high - low) : low + 1];
  };

  const plot = new uPlot(
    {
      width: host.clientWidth,
      height: host.clientHeight,
      padding: [6 * times, spec.rightLabel ? 0 : 16 * times, 0, 0],
      legend: { show: false },
      // By default uPlot swallows a click if the pointer moved at all while it was down.
      cursor: { y: false, drag: { x: false, y: false, setScale: false, click: () => {} }, points: { show: false } },
      scales: {
        x: { time: false, range: () => [0, Math.max(SHORTEST_X, (data.x.at(-1) ?? 0) + 1)] },
        y: { range },
        right: { range },
      },
      axes: [
        {
          ...axis,
          label: spec.xLabel,
          labelSize: 18 * times,
          labelFont: font,
          size: 20 * times,
          space: 50 * times,
          incrs: WHOLE_STEPS,
          grid: { show: false },
        },
        upright(spec.yLabel),
        ...(spec.rightLabel ? [{ ...upright(spec.rightLabel), scale: 'right', side: 1, grid: { show: false } }] : []),
      ],
      series: [
        {},
        ...bands.flatMap(() => [{ ...edge }, { ...edge }]),
        ...spec.series.toReversed().map((series): uPlot.Series => {
          const width = series.width * times;
          const stroke = resolve(series.colour);
          return {
            scale: series.right ? 'right' : 'y',
            stroke,
            width,
            dash: dashesOf(series).map((length) => length * times * uPlot.pxRatio),
            spanGaps: !spec.gaps,
            points: { show: () => data.x.length <= FEW_POINTS, size: 2 * width + 1, fill: stroke },
          };
        }),
      ],
      bands: bands.map(({ fill }, index) => ({ series: [2 * index + 1, 2 * index + 2], fill: resolve(fill) })),
      hooks: {
        setCursor: [({ cursor }) => events.onPoint(cursor.idx ?? null)],
        draw: [
          (self) => {
            drawTitle(self, spec.yLabel, 'left', inks);
            if (spec.rightLabel) drawTitle(self, spec.rightLabel, 'right', inks);
            if (data.x.length === 0) return;
            self.ctx.save();
            if (data.level) drawLevel(self, data.level, levelScale, levelColour, inks);
            drawTicks(self, data.ticks ?? [], inks);
            drawMarks(self, data.marks ?? [], inks);
            if (data.picked !== undefined) drawPicked(self, data.picked, accent);
            self.ctx.restore();
          },
        ],
      },
    },
    columns(),
    host,
  );

  plot.over.addEventListener('click', (event) => {
    if (data.x.length > 0) events.onPick(data.x[plot.posToIdx(event.offsetX)]);
  });
  const observer = new ResizeObserver(() => {
    plot.setSize({ width: host.clientWidth, height: host.clientHeight });
    events.onMagnify(magnificationOf(host));
  });
  observer.observe(host);

  return {
    show(next) {
      data = next;
      levelColour = next.level ? resolve(next.level.colour) : '';
      plot.setData(columns());
    },
    point(x) {
      plot.setCursor(x === null ? { left: -10, top: -10 } : { left: Math.max(0, plot.valToPos(x, 'x')), top: 0 });
    },
    destroy() {
      observer.disconnect();
      plot.destroy();
    },
  };
}
