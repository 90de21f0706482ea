import { useMemo } from 'react';
import type { RunResult } from '../../core/experiment/result';
import { spreadOf } from '../../core/experiment/spread';
import { COLOURS } from '../../render/palette';
import { Chart } from '../chart/Chart';
import type { ChartData, ChartSpec } from '../chart/chart-data';

interface SpreadChartProps {
  /** Of one variant. */
  readonly results: readonly RunResult[];
  /** The score's name and unit. */
  readonly yLabel: string;
}

/** The best score so far by generation: the median over the runs, their middle half, and the two extremes. */
export function SpreadChart({ results, yLabel }: SpreadChartProps) {
  const spec = useMemo(
    (): ChartSpec => ({
      title: `${yLabel} by generation, over the runs`,
      xLabel: 'Generation',
      yLabel,
      series: [
        { label: 'Median', colour: COLOURS.champion, width: 2.5 },
        { label: 'Highest', colour: '--muted', width: 1 },
        { label: 'Lowest', colour: '--muted', width: 1, dashed: true },
      ],
      band: { label: 'Middle half', colour: `${COLOURS.champion}40` },
    }),
    [yLabel],
  );
  const data = useMemo((): ChartData => {
    const curve = (results[0]?.curve ?? []).map(({ generation }, index) => ({
      generation,
      ...spreadOf(results.map((run) => run.curve[index].best)),
    }));
    const [x, median, most, least, low, high] = (['generation', 'median', 'most', 'least', 'low', 'high'] as const).map(
      (key) => curve.map((point) => point[key]),
    );
    return { x, series: [median, most, least], band: { low, high } };
  }, [results]);
  return <Chart spec={spec} data={data} />;
}
