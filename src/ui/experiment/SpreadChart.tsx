import { useMemo } from 'react';
import type { Comparison } from '../../core/experiment/compare';
import type { Variant } from '../../core/experiment/plan';
import { Chart } from '../chart/Chart';
import type { ChartData, ChartSpec } from '../chart/chart-data';
import { lineOf, MAX_BANDS } from './looks';

interface SpreadChartProps {
  readonly variants: readonly Variant[];
  readonly comparison: Comparison | null;
  /** The score's. */
  readonly unit: string;
}

/** The best score so far by cost: for each variant, the median of its runs in a band of their middle half. */
export function SpreadChart({ variants, comparison, unit }: SpreadChartProps) {
  const banded = variants.length <= MAX_BANDS;
  const spec = useMemo(
    (): ChartSpec => ({
      title: `Median best score in ${unit} by attempts${banded ? ', with the middle half of the runs' : ''}`,
      xLabel: 'Attempts',
      yLabel: `Best so far (${unit})`,
      series: variants.map(({ name }, place) => {
        const line = lineOf(name, place);
        return banded ? { ...line, band: `${line.colour}30` } : line;
      }),
    }),
    [variants, unit, banded],
  );
  const data = useMemo((): ChartData => {
    const [median, low, high] = (['median', 'low', 'high'] as const).map((key) =>
      variants.map((_, place) => comparison?.standings[place].curve.map((spread) => spread?.[key] ?? null) ?? []),
    );
    return {
      x: comparison?.costs ?? [],
      series: median,
      bands: low.map((each, place) => ({ low: each, high: high[place] })),
    };
  }, [variants, comparison]);
  return <Chart spec={spec} data={data} />;
}
