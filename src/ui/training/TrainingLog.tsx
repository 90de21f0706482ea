import { useMemo } from 'react';
import { useStore } from 'zustand';
import { formatLogLine } from '../../core/training/change-words';
import type { LogLine } from '../../core/training/history';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { Log } from '../readouts/Log';
import { useThrottledStore } from './pacing';
import { RunHash } from './RunHash';

const selectLog = (state: { readonly log: readonly LogLine[] }): readonly LogLine[] => state.log;

interface TrainingLogProps<L extends LabTypes> {
  readonly training: Training<L>;
  /** What this lab logs, for while it has logged nothing. */
  readonly empty: string;
}

export function TrainingLog<L extends LabTypes>({ training, empty }: TrainingLogProps<L>) {
  const log = useThrottledStore(training.store, selectLog);
  const recipe = useStore(training.store, (state) => state.recipe);
  const lines = useMemo(() => log.map((line) => formatLogLine(training.rules, recipe, line)), [training, recipe, log]);
  return (
    <Log lines={lines} empty={empty}>
      <RunHash training={training} />
    </Log>
  );
}
