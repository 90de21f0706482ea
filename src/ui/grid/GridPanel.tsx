import { useMemo } from 'react';
import { useStore } from 'zustand';
import { settingsAt } from '../../core/recipe';
import { GRID_CELLS } from '../../core/training/behaviour';
import { rowsMeasuring } from '../../core/training/metric';
import { creatureMetric } from '../../labs/creature/model/metric';
import type { CreatureRow, CreatureTypes } from '../../labs/creature/model/types';
import type { Training } from '../../store/training';
import { Chart } from '../chart/Chart';
import { type ChartData, type ChartSpec, strideFor } from '../chart/chart-data';
import { Card } from '../controls/Card';
import { Tabs } from '../controls/Tabs';
import { Figures } from '../readouts/Figures';
import { selectRows, useThrottledStore } from '../training/pacing';
import { GaitPicker } from './CellPicker';
import '../analysis/analysis.css';
import './grid.css';

interface ArchivePanelProps {
  readonly training: Training<CreatureTypes>;
}

interface Measure {
  readonly spec: ChartSpec;
  of(row: CreatureRow): number;
}

function measure(label: string, unit: string, digits: number, of: Measure['of']): Measure {
  const series = [{ label, colour: '--accent', width: 2 }];
  return {
    spec: { title: `${label} by generation`, xLabel: 'Generation', yLabel: `${label} (${unit})`, series, digits },
    of,
  };
}

const COVERAGE = measure('Coverage', '%', 0, (row) => 100 * row.coverage);
const QD_SCORE = measure('QD-score', 'm', 1, (row) => row.qdScore);

export function ArchivePanel({ training }: ArchivePanelProps) {
  const overTime = (
    <div className="archive-charts">
      <MeasureChart training={training} measure={COVERAGE} />
      <MeasureChart training={training} measure={QD_SCORE} />
    </div>
  );
  return (
    <Card title="Gait archive" aside="Every way of moving found so far" className="archive">
      <LatestFigures training={training} />
      <Tabs
        label="Views of the archive"
        tabs={[
          { name: 'Grid', content: <GaitPicker training={training} /> },
          { name: 'Over time', content: overTime, transient: true },
        ]}
      />
    </Card>
  );
}

function LatestFigures({ training }: ArchivePanelProps) {
  const row = useStore(training.store, (state) => state.rows.at(-1));
  return (
    <Figures
      figures={[
        {
          label: 'Coverage',
          value: row ? String(Math.round(row.coverage * GRID_CELLS)) : null,
          unit: `of ${GRID_CELLS} cells`,
        },
        { label: 'QD-score', value: row ? row.qdScore.toFixed(1) : null, unit: 'm in all cells' },
      ]}
    />
  );
}

function MeasureChart({ training, measure }: ArchivePanelProps & { readonly measure: Measure }) {
  const rows = useThrottledStore(training.store, selectRows<CreatureRow>);
  const recipe = useStore(training.store, (state) => state.recipe);
  const data = useMemo((): ChartData => {
    const latest = rows.at(-1)?.generation ?? 0;
    const quantity = creatureMetric.quantity(settingsAt(recipe, latest));
    const shown = rowsMeasuring(quantity, creatureMetric, recipe, rows).filter(
      ({ generation }) => generation % strideFor(latest) === 0 || generation === latest,
    );
    return { x: shown.map(({ generation }) => generation), series: [shown.map(measure.of)] };
  }, [rows, recipe, measure]);
  return <Chart spec={measure.spec} data={data} />;
}
