/** A gauge by step: on the seed that is watched, and over all seeds. */
import { useMemo } from 'react';
import { spreadOf } from '../../core/experiment/spread';
import type { Gauge } from '../../core/lesson/lesson';
import type { Trace } from '../../core/lesson/trace';
import { Chart } from '../chart/Chart';
import type { ChartData, ChartSpec } from '../chart/chart-data';
import { lineOf } from '../experiment/looks';

interface GaugeProps {
  readonly gauge: Gauge;
  /** The gauge's, in the lesson. */
  readonly place: number;
  readonly stepName: string;
}

function axesOf({ label, unit, digits }: Gauge, stepName: string) {
  return { xLabel: stepName, yLabel: unit.trim() || label, digits };
}

interface RunChartProps extends GaugeProps {
  /** Before the change, and after it once that is known. */
  readonly runs: readonly Trace[];
  /** The step on the stage, and the last to draw. */
  readonly step: number;
  readonly reach: number;
}

export function RunChart({ gauge, place, stepName, runs, step, reach }: RunChartProps) {
  const spec = useMemo(
    (): ChartSpec => ({ ...axesOf(gauge, stepName), title: gauge.label, series: ['Before', 'After'].map(lineOf) }),
    [gauge, stepName],
  );
  const data = useMemo((): ChartData => {
    const x = runs[0]?.steps ?? [];
    const series = [0, 1].map((side) =>
      x.map((at, index) => (at <= reach ? (runs[side]?.curves[place][index] ?? null) : null)),
    );
    return { x, series, picked: x.length > 0 ? step : undefined };
  }, [runs, place, step, reach]);
  return (
    <div className="lesson-gauge">
      <h3>{gauge.label}</h3>
      <p className="lesson-note">{gauge.meaning}</p>
      <Chart spec={spec} data={data} />
    </div>
  );
}

interface SeedsChartProps extends GaugeProps {
  readonly variants: readonly { readonly name: string }[];
  readonly traces: readonly (readonly Trace[])[];
}

export function SeedsChart({ gauge, place, stepName, variants, traces }: SeedsChartProps) {
  const spec = useMemo(
    (): ChartSpec => ({
      ...axesOf(gauge, stepName),
      title: `${gauge.label}: the median over all seeds, with the middle half of the runs`,
      series: variants
        .map(({ name }, index) => lineOf(name, index))
        .map((line) => ({ ...line, band: `${line.colour}30` })),
    }),
    [gauge, stepName, variants],
  );
  const data = useMemo((): ChartData => {
    const x = traces[0][0].steps;
    const spreads = traces.map((runs) =>
      x.map((_, index) => {
        const values = runs.flatMap(({ curves }) => curves[place][index] ?? []);
        return values.length > 0 ? spreadOf(values) : null;
      }),
    );
    const [median, low, high] = (['median', 'low', 'high'] as const).map((key) =>
      spreads.map((curve) => curve.map((spread) => spread?.[key] ?? null)),
    );
    return { x, series: median, bands: low.map((each, index) => ({ low: each, high: high[index] })) };
  }, [traces, place]);
  return <Chart spec={spec} data={data} />;
}
