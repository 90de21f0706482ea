import { progressOf } from '../../../../core/formula/progress';
import { preset } from '../../../../core/settings';
import { mean } from '../../../../core/statistics';
import { decimal } from '../../../../core/words';
import { COLOURS } from '../../../../render/palette';
import type { Training } from '../../../../store/training';
import { NamedShippedLink } from '../../../../ui/runs/ShippedRuns';
import type { UnseenTest } from '../../../../ui/unseen/test';
import { type Testing, UnseenCard } from '../../../../ui/unseen/UnseenCard';
import { UnseenPanel } from '../../../../ui/unseen/UnseenPanel';
import { creatureMetric } from '../../model/metric';
import { FRAMES_PER_SECOND } from '../../model/physics/constants';
import { testTerrain } from '../../model/terrain/terrain';
import type { CreatureTypes } from '../../model/types';
import { FALLS, metres } from '../../stage/words';
import { courseTour } from './tour';
import { verdictOf } from './verdict';

const ALL_TERRAIN = 'all-terrain';

const TEST: UnseenTest<CreatureTypes> = {
  ...courseTour,
  metric: creatureMetric,
  count: 100,
  verdictOf,
  chart: {
    title: 'Training and unseen courses by generation',
    xLabel: 'Generation',
    yLabel: 'Metres',
    series: [
      { label: 'Mean on unseen courses', colour: COLOURS.goal, width: 3 },
      { label: 'Best in training', colour: COLOURS.champion, width: 1.5, dashed: true },
    ],
  },
  basis: (settings) => [settings.task, testTerrain(settings), settings.roughness, settings.trialSeconds].join(),
  tested: (trials) => mean(trials.map(progressOf)),
  trained: ({ best, progress = best }) => progress,
  list: {
    title: 'Its worst courses',
    of: (trials) => trials.toSorted((a, b) => progressOf(a) - progressOf(b)),
    describe(trial) {
      const fall = FALLS[trial.ending];
      const ending = fall ? `${fall}, ${decimal(trial.frames / FRAMES_PER_SECOND, 1)} s` : 'Time was up';
      return [ending, metres(progressOf(trial))];
    },
  },
};

export default function CourseTest({ training }: { readonly training: Training<CreatureTypes> }) {
  return <UnseenCard>{(testing) => <Test {...testing} training={training} />}</UnseenCard>;
}

function Test(props: Testing & { readonly training: Training<CreatureTypes> }) {
  const { training, focus } = props;
  const train = (): void => {
    focus();
    const { body, task } = training.store.getState().settings;
    training.restartWith({ ...preset(training.rules.table, ALL_TERRAIN), body, task });
    training.setPace('turbo');
    training.setPaused(false);
  };
  return (
    <UnseenPanel {...props} test={TEST}>
      <p>One gait can suit one ground. For all terrain, it must train on ever new courses.</p>
      <button type="button" className="button" onClick={train}>
        Train this body for all terrain
      </button>
      <NamedShippedLink lab="creature" name={ALL_TERRAIN}>
        Trained all-terrain
      </NamedShippedLink>
    </UnseenPanel>
  );
}
