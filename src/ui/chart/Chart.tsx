import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { decimal } from '../../core/words';
import { useTheme } from '../theme';
import { ChartSlider, indexAt } from './ChartSlider';
import { type ChartData, type ChartSpec, cssColour } from './chart-data';
import { LineSample } from './LineSample';
import { createPlot, type Plot } from './plot';
import './Chart.css';

interface ChartProps {
  readonly spec: ChartSpec;
  readonly data: ChartData;
  /** Gets the x of the point nearest to a click, or of the one chosen by keyboard. */
  onPick?(x: number): void;
}

/** Lines, a band and marks over a count, with a legend and the values under the pointer. */
export function Chart({ spec, data, onPick }: ChartProps) {
  const host = useRef<HTMLDivElement>(null);
  const plot = useRef<Plot | null>(null);
  const [pointed, setPoint] = useState<number | null>(null);
  const [stepped, setStepped] = useState<number | null>(null);
  const [times, onMagnify] = useState(1);
  const theme = useTheme();
  const pick = useEffectEvent((x: number) => onPick?.(x));
  const latest = useEffectEvent(() => data);

  // A plot reads its colours and sizes when it is made, so another theme or magnification needs another.
  useEffect(() => {
    if (!host.current) return;
    const made = createPlot(host.current, spec, { onPoint: setPoint, onPick: (x) => pick(x), onMagnify });
    made.show(latest());
    plot.current = made;
    return () => {
      plot.current = null;
      made.destroy();
    };
  }, [spec, theme, times]);
  useEffect(() => plot.current?.show(data), [data]);

  // After new data too, which moves the axis under the cursor. A plot takes them in a microtask.
  useEffect(() => {
    if (stepped === null) return;
    queueMicrotask(() => plot.current?.point(stepped));
    return () => plot.current?.point(null);
  }, [stepped, data]);

  const last = data.x.length - 1;
  const point = stepped === null ? pointed : indexAt(data.x, stepped);
  return (
    <figure className={onPick ? 'chart pickable' : 'chart'}>
      <div ref={host} className="chart-plot" role="img" aria-label={`${spec.title}. ${valuesAt(spec, data, last)}`} />
      {point !== null && point <= last && <p className="chart-values">{valuesAt(spec, data, point)}</p>}
      {onPick && (
        <ChartSlider
          label={spec.xLabel}
          x={data.x}
          picked={data.picked}
          describe={(index) => valuesAt(spec, data, index)}
          onPoint={setStepped}
          onPick={onPick}
        />
      )}
      <figcaption>
        <ul className="chart-legend">
          {spec.series.map((series) => (
            <li key={series.label}>
              <LineSample series={series} />
              {series.label}
            </li>
          ))}
          {spec.band && (
            <li>
              <i style={{ height: 10, background: cssColour(spec.band.colour) }} />
              {spec.band.label}
            </li>
          )}
          {spec.ticksLabel && (
            <li>
              <i className="chart-tick" />
              {spec.ticksLabel}
            </li>
          )}
        </ul>
        <p className="visually-hidden">
          {data.marks?.map(({ x, label }) => `${spec.xLabel} ${x}: ${label}.`).join(' ')}
          {data.picked !== undefined && ` ${spec.xLabel} ${data.picked} is chosen.`}
        </p>
      </figcaption>
    </figure>
  );
}

function valuesAt(spec: ChartSpec, { x, series, band }: ChartData, index: number): string {
  if (index < 0) return 'No data yet.';
  const parts: string[] = [];
  const add = (label: string, ...values: (number | null)[]): void => {
    if (values.includes(null)) return;
    parts.push(`${label.toLowerCase()} ${values.map((value) => decimal(value ?? NaN, spec.digits ?? 1)).join(' to ')}`);
  };
  for (const [i, { label }] of spec.series.entries()) add(label, series[i][index]);
  if (spec.band && band) add(spec.band.label, band.low[index], band.high[index]);
  return `${spec.xLabel} ${x[index]}: ${parts.join(', ')}`;
}
