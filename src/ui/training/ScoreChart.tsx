import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Change } from '../../core/recipe';
import type { SettingsTable } from '../../core/settings';
import type { LabTypes, Row } from '../../core/training/evolution';
import { COLOURS } from '../../render/palette';
import type { Training } from '../../store/training';
import { Chart } from '../chart/Chart';
import type { ChartData, ChartSpec, Level, Mark } from '../chart/chart-data';
import { useThrottledStore } from './pacing';

/** About one for each pixel. More would only cost time. */
const MOST_POINTS = 500;

const selectRows = (state: { readonly rows: readonly Row[] }): readonly Row[] => state.rows;

interface ScoreChartProps<L extends LabTypes> {
  readonly training: Training<L>;
  /** The score's name and unit. */
  readonly yLabel: string;
  /** The score that counts as success. */
  readonly goal?: number;
  onPick?(generation: number): void;
}

/** A run's scores by generation, with its spells of stagnation and its changes of settings. */
export function ScoreChart<L extends LabTypes>({ training, yLabel, goal, onPick }: ScoreChartProps<L>) {
  const rows = useThrottledStore(training.store, selectRows);
  const changes = useStore(training.store, (state) => state.recipe.changes);
  const spec = useMemo(
    (): ChartSpec => ({
      title: `${yLabel} by generation`,
      xLabel: 'Generation',
      yLabel,
      series: [
        { label: 'Best', colour: COLOURS.champion, width: 2.5 },
        { label: 'Median', colour: '--muted', width: 1.25 },
      ],
      band: { label: 'Middle half', colour: `${COLOURS.ghost}55` },
      ticksLabel: 'Stagnation',
    }),
    [yLabel],
  );
  const data = useMemo((): ChartData => {
    const stride = 2 ** Math.max(0, Math.ceil(Math.log2(rows.length / MOST_POINTS)));
    const shown = rows.filter((_, index) => index % stride === 0 || index === rows.length - 1);
    const column = (key: Exclude<keyof Row, 'boosted'>): number[] => shown.map((row) => row[key]);
    const level: Level | undefined = goal === undefined ? undefined : { y: goal, label: 'Goal', colour: COLOURS.goal };
    return {
      x: column('generation'),
      series: [column('best'), column('median')],
      band: { low: column('low'), high: column('high') },
      ticks: rows.filter((row, index) => row.boosted && !rows[index - 1]?.boosted).map((row) => row.generation),
      marks: marksOf(training.rules.table, changes, (rows.at(-1)?.generation ?? -1) + 1),
      level,
    };
  }, [rows, changes, goal, training]);
  return <Chart spec={spec} data={data} onPick={onPick} />;
}

function marksOf(table: SettingsTable, changes: readonly Change[], next: number): Mark[] {
  return changes
    .filter(({ generation }) => generation <= next)
    .map(({ generation, key, value }) => ({ x: generation, label: `${table.rows[key].label} ${value}` }));
}
