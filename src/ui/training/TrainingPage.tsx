import { lazy, type ReactNode, Suspense, useMemo } from 'react';
import { useStore } from 'zustand';
import type { LabRules } from '../../core/settings';
import type { LabTypes } from '../../core/training/lab-types';
import type { Route } from '../../persistence/link';
import { persistableTraining } from '../../store/persistable-training';
import type { Training } from '../../store/training';
import type { ReplayKey } from '../../store/training-links';
import { pageModules } from '../../workers/page-modules';
import { Notice } from '../controls/Notice';
import { ManagedRun } from '../runs/ManagedRun';
import { useShippedRuns } from '../shell/shell-context';
import { useTraining } from './open-training';

const StallNotice = lazy(async () => ({
  default: (await import('./StallNotice')).StallNotice,
})) as typeof import('./StallNotice').StallNotice;

interface TrainingPageProps<L extends LabTypes> {
  readonly rules: LabRules<L['settings']>;
  readonly route: Route;
  readonly replayKeys?: readonly ReplayKey<L>[];
  children(training: Training<L>): ReactNode;
}

/** Runs and keeps the route's run for as long as it is mounted, and says so when training breaks. */
export function TrainingPage<L extends LabTypes>({ rules, route, replayKeys, children }: TrainingPageProps<L>) {
  const training = useTraining<L>(rules);
  const shipped = useShippedRuns(rules.lab);
  const run = useMemo(
    () => training && persistableTraining(training, replayKeys, shipped),
    [training, replayKeys, shipped],
  );
  if (!training || !run) return null;
  return (
    <ManagedRun run={run} route={route}>
      <Failure training={training} />
      <Suspense>{pageModules.length > 0 && <StallNotice training={training} />}</Suspense>
      {children(training)}
    </ManagedRun>
  );
}

function Failure<L extends LabTypes>({ training }: { readonly training: Training<L> }) {
  const failure = useStore(training.store, (state) => state.failure);
  if (failure === null) return null;
  return (
    <Notice title="Training has stopped" message={failure}>
      {/* The worker may be gone, so only a fresh page is sure to help. */}
      <button type="button" className="button primary" onClick={() => location.reload()}>
        Reload from the last save
      </button>
    </Notice>
  );
}
