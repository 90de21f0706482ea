import { useMemo } from 'react';
import { useStore } from 'zustand';
import { formatLogLine } from '../../core/training/change-words';
import type { LogLine } from '../../core/training/history';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { Log } from '../readouts/Log';
import { useThrottledStore } from './pacing';

const selectLog = (state: { readonly log: readonly LogLine[] }): readonly LogLine[] => state.log;

export function TrainingLog<L extends LabTypes>({ training }: { readonly training: Training<L> }) {
  const log = useThrottledStore(training.store, selectLog);
  const recipe = useStore(training.store, (state) => state.recipe);
  const lines = useMemo(() => log.map((line) => formatLogLine(training.rules, recipe, line)), [training, recipe, log]);
  return <Log lines={lines} empty="Nothing yet. Stagnation and your changes of settings are noted here." />;
}
