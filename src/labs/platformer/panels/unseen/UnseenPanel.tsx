import { type RefObject, useState } from 'react';
import { useStore } from 'zustand';
import { individualName } from '../../../../core/training/individual';
import type { Training } from '../../../../store/training';
import { useInSight } from '../../../../ui/analysis/sight';
import { Card } from '../../../../ui/controls/Card';
import type { PlatformerTypes } from '../../model/types';
import { startPreset } from '../presets';
import { TEST_LEVELS, useEvaluation } from './evaluation';
import { FailedLevels } from './FailedLevels';
import { GeneralistLink } from './GeneralistLink';
import { startTour } from './tour';
import { UnseenChart } from './UnseenChart';
import { verdictOf } from './verdict';
import '../../../../ui/analysis/analysis.css';
import './unseen.css';

interface UnseenPanelProps {
  readonly training: Training<PlatformerTypes>;
  readonly ref: RefObject<HTMLDivElement | null>;
}

/** How the run's champions do on levels that no run trains on. It measures only while it is on the screen. */
export function UnseenPanel({ training, ref }: UnseenPanelProps) {
  const [measuring, setMeasuring] = useState(true);
  const inSight = useInSight(ref);
  const evaluation = useEvaluation(training, inSight && measuring);
  const fresh = useStore(training.store, (state) => state.settings.levelsPerGeneration > 0);
  const { report, failure } = evaluation;
  const verdict = report && verdictOf(report);
  const tour = (): void => {
    void startTour(training);
    training.setPaused(false);
  };
  const train = (): void => {
    // The button is about to go.
    ref.current?.focus({ preventScroll: true });
    startPreset(training, 'generalist');
  };

  return (
    <Card
      title="Did it learn, or memorise?"
      className="analysis"
      aside={
        <label className="analysis-row">
          <input type="checkbox" checked={measuring} onChange={({ target }) => setMeasuring(target.checked)} />
          Keep testing
        </label>
      }
    >
      <div ref={ref} className="unseen analysis-stack" tabIndex={-1}>
        <p className="unseen-verdict">
          {failure !== null ? (
            <span role="alert">The test has stopped. {failure}</span>
          ) : verdict ? (
            <>
              <b>{verdict.headline}</b> {verdict.detail}
            </>
          ) : measuring ? (
            `The champion is trying ${TEST_LEVELS} levels that it has never seen.`
          ) : (
            'Tick “Keep testing” to try the champion on levels that it has never seen.'
          )}
        </p>
        <div className="analysis-pair">
          <div className="analysis-stack">
            <UnseenChart training={training} evaluation={evaluation} live={inSight} />
            <button type="button" className="button primary" onClick={tour}>
              Watch it on a level it has never seen
            </button>
          </div>
          <div className="analysis-stack unseen-list">
            {report && (
              <>
                <FailedLevels training={training} report={report} />
                <p className="analysis-note">
                  Agent {individualName(report.agent.id)}, the best{' '}
                  {report.settings.levelsPerGeneration > 0 ? 'in validation' : 'seen'} up to generation{' '}
                  {report.generation}.
                </p>
              </>
            )}
          </div>
        </div>
        {!fresh && (
          <div className="analysis-row unseen-onward">
            <p>One level can be learned by heart. A generalist trains on ever new ones.</p>
            <button type="button" className="button" onClick={train}>
              Train a generalist
            </button>
            <GeneralistLink />
          </div>
        )}
      </div>
    </Card>
  );
}
