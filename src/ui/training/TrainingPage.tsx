import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { LabRules, LabTypes } from '../../core/training/evolution';
import type { Route } from '../../store/link';
import type { Training } from '../../store/training';
import { Notice } from '../controls/Notice';
import { useOpenTraining } from './open-training';

interface TrainingPageProps<L extends LabTypes> {
  readonly rules: LabRules<L['settings']>;
  readonly route: Route;
  children(training: Training<L>): ReactNode;
}

/** Runs the route's link for as long as it is mounted, and says so when the link is bad or training breaks. */
export function TrainingPage<L extends LabTypes>({ rules, route, children }: TrainingPageProps<L>) {
  const { training, linkError, keepRun } = useOpenTraining<L>(rules, route);
  return (
    <>
      {linkError !== null && (
        <Notice title="This link cannot be opened" message={`${linkError} You can mend it in the address bar.`}>
          {training && (
            <button type="button" className="button" onClick={keepRun}>
              Keep the open run
            </button>
          )}
          <button type="button" className="button primary" onClick={() => location.assign(`#/${rules.lab}`)}>
            Start with the defaults
          </button>
        </Notice>
      )}
      {training && <Failure training={training} />}
      {training && children(training)}
    </>
  );
}

function Failure<L extends LabTypes>({ training }: { readonly training: Training<L> }) {
  const failure = useStore(training.store, (state) => state.failure);
  if (failure === null) return null;
  return (
    <Notice title="Training has stopped" message={failure}>
      {/* The worker may be gone, so only a fresh page is sure to help. The address holds the recipe. */}
      <button type="button" className="button primary" onClick={() => location.reload()}>
        Start this run again
      </button>
    </Notice>
  );
}
