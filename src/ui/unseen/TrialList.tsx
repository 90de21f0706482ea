import { useState } from 'react';
import { useStore } from 'zustand';
import type { LabTypes } from '../../core/training/lab-types';
import type { Training } from '../../store/training';
import { Icon } from '../controls/Icon';
import { IconButton } from '../controls/IconButton';
import type { Report, UnseenTest } from './test';
import { castOn, unseenLine } from './tour';

const PAGE = 6;

interface TrialListProps<L extends LabTypes> {
  readonly training: Training<L>;
  readonly test: UnseenTest<L>;
  readonly report: Report<L>;
}

/** The trials to look into, each a button that plays it. */
export function TrialList<L extends LabTypes>({ training, test, report }: TrialListProps<L>) {
  const { noun, list } = test;
  const { agent, settings } = report;
  const playing = useStore(training.store, (state) => state.visit?.cast.settings?.[test.seedKey]);
  const [wanted, setWanted] = useState(0);
  const trials = list.of(report.trials);
  const last = Math.max(0, Math.ceil(trials.length / PAGE) - 1);
  const page = Math.min(wanted, last);
  const shown = trials.slice(page * PAGE, (page + 1) * PAGE);
  const watch = (seed: number): void => {
    void training.visit(castOn(test, seed, agent, settings), unseenLine(noun, seed, agent));
    training.setPaused(false);
  };

  return (
    <>
      <div className="unseen-pager">
        <h3>{list.title}</h3>
        <span className="analysis-note">
          {trials.length === 0 ? 'None' : `${page * PAGE + 1}–${page * PAGE + shown.length} of ${trials.length}`}
        </span>
        <IconButton
          icon="stepBack"
          label={`Earlier ${noun}s`}
          disabled={page === 0}
          onClick={() => setWanted(page - 1)}
        />
        <IconButton
          icon="stepForward"
          label={`Later ${noun}s`}
          disabled={page === last}
          onClick={() => setWanted(page + 1)}
        />
      </div>
      <ul className="unseen-trials" aria-label={list.title}>
        {shown.map((trial) => {
          const { seed } = trial;
          const [ending, reach] = list.describe(trial, settings);
          return (
            <li key={seed}>
              <button type="button" aria-current={seed === playing} onClick={() => watch(seed)}>
                <Icon name="play" />
                <span>
                  {noun[0].toUpperCase() + noun.slice(1)} {seed}
                </span>{' '}
                <span>{ending}</span> <span>{reach}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </>
  );
}
