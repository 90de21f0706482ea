import { useMemo } from 'react';
import { useStore } from 'zustand';
import { settingsAt } from '../../core/recipe';
import { GRID_CELLS } from '../../core/training/behaviour';
import type { LabTypes } from '../../core/training/lab-types';
import { rowsMeasuring, unitOf } from '../../core/training/metric';
import type { Row } from '../../core/training/row';
import { decimal } from '../../core/words';
import { scoredSettings } from '../../store/training-state';
import { Chart } from '../chart/Chart';
import { type ChartData, type ChartSpec, strideFor } from '../chart/chart-data';
import { Card } from '../controls/Card';
import { Tabs } from '../controls/Tabs';
import { Figures } from '../readouts/Figures';
import { selectRows, useThrottledStore } from '../training/pacing';
import { CellPicker } from './CellPicker';
import { type GridProps, wordsOf } from './grid';
import '../analysis/analysis.css';
import './grid.css';

interface Measure {
  readonly spec: ChartSpec;
  /** Null in a generation that kept no grid. */
  of(row: Row): number | null;
}

function measure(label: string, unit: string, digits: number, of: Measure['of']): Measure {
  const series = [{ label, colour: '--accent', width: 2 }];
  const yLabel = `${label} (${unit})`;
  return { spec: { title: `${label} by generation`, xLabel: 'Generation', yLabel, series, digits, gaps: true }, of };
}

const COVERAGE = measure('Coverage', '%', 0, ({ coverage }) => (coverage === undefined ? null : 100 * coverage));

/** The grid of behaviours of any task: its cells to watch and breed from, and how it has filled. */
export function GridPanel<L extends LabTypes>(props: GridProps<L>) {
  const unit = useStore(props.training.store, (state) => unitOf(props.task.metric, scoredSettings(state)));
  const { title, way } = wordsOf(props.task);
  const qdScore = useMemo(() => measure('QD-score', unit, 1, (row) => row.qdScore ?? null), [unit]);
  const overTime = (
    <div className="grid-charts">
      <MeasureChart {...props} measure={COVERAGE} />
      <MeasureChart {...props} measure={qdScore} />
    </div>
  );
  return (
    <Card title={title} aside={`Every ${way} found so far`} className="behaviour-grid">
      <LatestFigures {...props} />
      <Tabs
        label="Views of the grid"
        tabs={[
          { name: 'Grid', content: <CellPicker {...props} /> },
          { name: 'Over time', content: overTime },
        ]}
      />
    </Card>
  );
}

function LatestFigures<L extends LabTypes>({ training, task }: GridProps<L>) {
  const { coverage, qdScore }: Partial<Row> = useStore(training.store, (state) => state.rows.at(-1)) ?? {};
  const unit = useStore(training.store, (state) => unitOf(task.metric, scoredSettings(state)));
  return (
    <Figures
      figures={[
        {
          label: 'Coverage',
          value: coverage === undefined ? null : String(Math.round(coverage * GRID_CELLS)),
          unit: `of ${GRID_CELLS} cells`,
        },
        { label: 'QD-score', value: qdScore == null ? null : decimal(qdScore, 1), unit: `${unit} in all` },
      ]}
    />
  );
}

function MeasureChart<L extends LabTypes>({
  training,
  task: { metric },
  measure,
}: GridProps<L> & { readonly measure: Measure }) {
  const rows = useThrottledStore(training.store, selectRows);
  const recipe = useStore(training.store, (state) => state.recipe);
  const data = useMemo((): ChartData => {
    const latest = rows.at(-1)?.generation ?? 0;
    const quantity = metric.quantity(settingsAt(recipe, latest));
    const shown = rowsMeasuring(quantity, metric, recipe, rows).filter(
      ({ generation }) => generation % strideFor(latest) === 0 || generation === latest,
    );
    return { x: shown.map(({ generation }) => generation), series: [shown.map(measure.of)] };
  }, [rows, recipe, metric, measure]);
  return <Chart spec={measure.spec} data={data} />;
}
