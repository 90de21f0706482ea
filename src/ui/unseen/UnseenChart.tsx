import { useMemo } from 'react';
import { useStore } from 'zustand';
import { settingsAt } from '../../core/recipe';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { Chart } from '../chart/Chart';
import { type ChartData, strideFor } from '../chart/chart-data';
import { selectRows, useThrottledStore } from '../training/pacing';
import { type Evaluation, firstTested } from './evaluation';
import type { UnseenTest } from './test';

interface UnseenChartProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly test: UnseenTest<L>;
  readonly evaluation: Evaluation<L>;
  readonly live: boolean;
}

export function UnseenChart<L extends LabTypes>({ training, test, evaluation, live }: UnseenChartProps<L>) {
  const { tested, reign } = evaluation;
  const rows = useThrottledStore(training.store, selectRows<L['row']>, live);
  const recipe = useStore(training.store, (state) => state.recipe);
  const data = useMemo((): ChartData => {
    const latest = rows.at(-1)?.generation ?? 0;
    const stride = strideFor(latest);
    const trained = new Map(
      rows
        .filter(({ generation }) => generation % stride === 0 || generation === latest)
        .map((row) => [row.generation, test.trained(row, settingsAt(recipe, row.generation))]),
    );
    const unseen = new Map(tested);
    // A champion that still reigns does as well now as when it was measured.
    const reigning = reign === null ? undefined : tested.get(reign);
    if (reigning !== undefined) unseen.set(latest, reigning);
    const first = firstTested(test, recipe, latest);
    const x = [...new Set([...trained.keys(), ...unseen.keys()])].filter((at) => at >= first).sort((a, b) => a - b);
    return { x, series: [unseen, trained].map((values) => x.map((at) => values.get(at) ?? null)), level: test.level };
  }, [rows, recipe, test, tested, reign]);
  return <Chart spec={test.chart} data={data} />;
}
