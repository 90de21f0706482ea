import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/lab-types';
import type { Metric } from '../../core/training/metric';
import type { Training } from '../../store/training';
import { ForkForm } from './ForkForm';
import { RaceForm } from './RaceForm';

interface TimelineFormsProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly metric: Metric<L['settings']>;
  readonly rows: readonly L['row'][];
  readonly chosen: number | null;
}

export function TimelineForms<L extends LabTypes>({ chosen, ...common }: TimelineFormsProps<L>) {
  const serial = useStore(common.training.store, (state) => state.serial);
  return (
    <div className="analysis-pair timeline-forms">
      <RaceForm key={serial} {...common} chosen={chosen} />
      <ForkForm {...common} generation={chosen ?? common.rows.at(-1)?.generation ?? 0} />
    </div>
  );
}
