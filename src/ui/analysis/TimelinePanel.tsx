import { lazy } from 'react';
import type { LabTypes } from '../../core/training/lab-types';
import type { Metric } from '../../core/training/metric';
import type { Training } from '../../store/training';
import { WhenNear } from '../controls/WhenNear';
import { selectRows, useThrottledStore } from '../training/pacing';
import { GenerationPicker } from './GenerationPicker';
import type { Timeline } from './timeline';
import './analysis.css';

const Forms = lazy(async () => ({
  default: (await import('./TimelineForms')).TimelineForms,
})) as typeof import('./TimelineForms').TimelineForms;

interface TimelinePanelProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly timeline: Timeline;
  readonly metric: Metric<L['settings']>;
}

export function TimelinePanel<L extends LabTypes>({ training, timeline, metric }: TimelinePanelProps<L>) {
  const rows = useThrottledStore(training.store, selectRows);
  const latest = rows.at(-1)?.generation;
  return (
    <fieldset className="analysis-stack" disabled={latest === undefined}>
      <GenerationPicker timeline={timeline} latest={latest ?? 0} />
      <p className="analysis-note">A click on the chart of scores does the same.</p>
      <WhenNear waiting={<p className="analysis-note">Opening races and forks…</p>}>
        <Forms training={training} rows={rows} chosen={timeline.chosen} metric={metric} />
      </WhenNear>
    </fieldset>
  );
}
