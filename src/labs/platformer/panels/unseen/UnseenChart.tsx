import { useMemo } from 'react';
import { useStore } from 'zustand';
import { settingsAt } from '../../../../core/recipe';
import { COLOURS } from '../../../../render/palette';
import type { Training } from '../../../../store/training';
import { Chart } from '../../../../ui/chart/Chart';
import { type ChartData, type ChartSpec, strideFor } from '../../../../ui/chart/chart-data';
import { selectRows, useThrottledStore } from '../../../../ui/training/pacing';
import type { PlatformerRow, PlatformerTypes } from '../../model/types';
import { goalOf } from '../goal';
import type { Evaluation } from './evaluation';

const SPEC: ChartSpec = {
  title: 'Training and unseen levels by generation',
  xLabel: 'Generation',
  yLabel: 'Per cent',
  series: [
    { label: 'Unseen levels finished', colour: COLOURS.goal, width: 3 },
    { label: 'Best distance in training', colour: COLOURS.champion, width: 1.5, dashed: true },
  ],
};

const ALL = { y: 100, label: '', colour: '--edge' };

interface UnseenChartProps {
  readonly training: Training<PlatformerTypes>;
  readonly evaluation: Evaluation;
  readonly live: boolean;
}

export function UnseenChart({ training, evaluation: { shares, reign }, live }: UnseenChartProps) {
  const rows = useThrottledStore(training.store, selectRows<PlatformerRow>, live);
  const recipe = useStore(training.store, (state) => state.recipe);
  const data = useMemo((): ChartData => {
    const latest = rows.at(-1)?.generation ?? 0;
    const stride = strideFor(latest);
    const trained = new Map(
      rows
        .filter(({ generation }) => generation % stride === 0 || generation === latest)
        .map(({ generation, best }) => [generation, Math.min(best / goalOf(settingsAt(recipe, generation)), 1)]),
    );
    const unseen = new Map(shares);
    // A champion that still reigns does as well now as when it was measured.
    const reigning = reign === null ? undefined : shares.get(reign);
    if (reigning !== undefined) unseen.set(latest, reigning);
    const x = [...new Set([...trained.keys(), ...unseen.keys()])].sort((a, b) => a - b);
    const percents = (values: ReadonlyMap<number, number>) =>
      x.map((at) => values.get(at)).map((share) => (share === undefined ? null : 100 * share));
    return { x, series: [percents(unseen), percents(trained)], level: ALL };
  }, [rows, recipe, shares, reign]);
  return <Chart spec={SPEC} data={data} />;
}
