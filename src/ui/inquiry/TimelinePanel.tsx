import { useStore } from 'zustand';
import type { Yardstick } from '../../core/experiment/yardstick';
import type { LabTypes } from '../../core/training/evolution';
import type { Training } from '../../store/training';
import { selectRows, useThrottledStore } from '../training/pacing';
import { ForkForm } from './ForkForm';
import { GenerationPicker } from './GenerationPicker';
import { RaceForm } from './RaceForm';
import type { Timeline } from './timeline';
import './inquiry.css';

interface TimelinePanelProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly timeline: Timeline;
  readonly yardstick: Yardstick<L['settings']>;
}

export function TimelinePanel<L extends LabTypes>({ training, timeline, yardstick }: TimelinePanelProps<L>) {
  const rows = useThrottledStore(training.store, selectRows);
  const serial = useStore(training.store, (state) => state.serial);
  const latest = rows.at(-1)?.generation;
  const generation = timeline.chosen ?? latest ?? 0;
  return (
    <fieldset className="inquiry-stack" disabled={latest === undefined}>
      <GenerationPicker timeline={timeline} latest={latest ?? 0} />
      <p className="inquiry-note">A click on the chart of scores does the same.</p>
      <div className="inquiry-pair timeline-forms">
        <RaceForm key={serial} training={training} rows={rows} chosen={timeline.chosen} yardstick={yardstick} />
        <ForkForm training={training} generation={generation} rows={rows} yardstick={yardstick} />
      </div>
    </fieldset>
  );
}
