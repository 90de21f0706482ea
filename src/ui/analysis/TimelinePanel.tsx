import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/lab-types';
import type { Metric } from '../../core/training/metric';
import type { Training } from '../../store/training';
import { selectRows, useThrottledStore } from '../training/pacing';
import { ForkForm } from './ForkForm';
import { GenerationPicker } from './GenerationPicker';
import { RaceForm } from './RaceForm';
import type { Timeline } from './timeline';
import './analysis.css';

interface TimelinePanelProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly timeline: Timeline;
  readonly metric: Metric<L['settings']>;
}

export function TimelinePanel<L extends LabTypes>({ training, timeline, metric }: TimelinePanelProps<L>) {
  const rows = useThrottledStore(training.store, selectRows);
  const serial = useStore(training.store, (state) => state.serial);
  const latest = rows.at(-1)?.generation;
  const common = { training, rows, metric };
  return (
    <fieldset className="analysis-stack" disabled={latest === undefined}>
      <GenerationPicker timeline={timeline} latest={latest ?? 0} />
      <p className="analysis-note">A click on the chart of scores does the same.</p>
      <div className="analysis-pair timeline-forms">
        <RaceForm key={serial} {...common} chosen={timeline.chosen} />
        <ForkForm {...common} generation={timeline.chosen ?? latest ?? 0} />
      </div>
    </fieldset>
  );
}
