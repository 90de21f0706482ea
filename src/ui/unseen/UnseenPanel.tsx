import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { individualName } from '../../core/training/individual';
import type { LabTypes } from '../../core/training/lab-types';
import { isFresh } from '../../core/training/metric';
import type { Training } from '../../store/training';
import { useEvaluation } from './evaluation';
import { TrialList } from './TrialList';
import type { UnseenTest } from './test';
import { startTour } from './tour';
import type { Testing } from './UnseenCard';
import { UnseenChart } from './UnseenChart';

interface UnseenPanelProps<L extends LabTypes> extends Testing {
  readonly training: Training<L>;
  readonly test: UnseenTest<L>;
  /** The way on, for a run that does not train on fresh cases. */
  readonly children: ReactNode;
}

/** How the run's champions do on cases that no run trains on. It measures only while it is on the screen. */
export function UnseenPanel<L extends LabTypes>({ training, test, inSight, measuring, children }: UnseenPanelProps<L>) {
  const { noun, metric } = test;
  const evaluation = useEvaluation(training, test, inSight && measuring);
  const fresh = useStore(training.store, (state) => isFresh(metric, state.settings));
  const { report, failure } = evaluation;
  const verdict = report && test.verdictOf(report);
  const tour = (): void => {
    void startTour(test, training);
    training.setPaused(false);
  };

  return (
    <>
      <p className="unseen-verdict">
        {failure !== null ? (
          <span role="alert">The test has stopped. {failure}</span>
        ) : verdict ? (
          <>
            <b>{verdict.headline}</b> {verdict.detail}
          </>
        ) : measuring ? (
          `The champion is trying ${test.count} ${noun}s that it has never seen.`
        ) : (
          `Tick “Keep testing” to try the champion on ${noun}s that it has never seen.`
        )}
      </p>
      <div className="analysis-pair">
        <div className="analysis-stack">
          <UnseenChart training={training} test={test} evaluation={evaluation} live={inSight} />
          <button type="button" className="button primary" onClick={tour}>
            Watch it on a {noun} it has never seen
          </button>
        </div>
        <div className="analysis-stack unseen-list">
          {report && (
            <>
              <TrialList training={training} test={test} report={report} />
              <p className="analysis-note">
                Agent {individualName(report.agent.id)}, the best{' '}
                {isFresh(metric, report.settings) ? 'in validation' : 'seen'} up to generation {report.generation}.
              </p>
            </>
          )}
        </div>
      </div>
      {!fresh && <div className="analysis-row unseen-onward">{children}</div>}
    </>
  );
}
