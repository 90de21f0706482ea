import { progressOf } from '../../../../core/formula/progress';
import { TILE } from '../../../../core/platform/constants';
import type { Ending } from '../../../../core/platform/engine';
import { buildLevel } from '../../../../core/platform/level';
import { plural } from '../../../../core/words';
import { COLOURS } from '../../../../render/palette';
import type { Training } from '../../../../store/training';
import { NamedShippedLink } from '../../../../ui/runs/ShippedRuns';
import type { UnseenTest } from '../../../../ui/unseen/test';
import { type Testing, UnseenCard } from '../../../../ui/unseen/UnseenCard';
import { UnseenPanel } from '../../../../ui/unseen/UnseenPanel';
import { progressAt } from '../../model/agent/measures';
import { GENERATORS } from '../../model/levels/styles';
import { platformerMetric, playsPieces } from '../../model/metric';
import type { PlatformerTypes } from '../../model/types';
import { endingWords } from '../../stage/signs';
import { goalOf } from '../goal';
import { startPreset } from '../presets';
import { levelTour } from './tour';
import { finishesIn, verdictOf } from './verdict';

const TEST: UnseenTest<PlatformerTypes> = {
  ...levelTour,
  metric: platformerMetric,
  count: 500,
  verdictOf,
  chart: {
    title: 'Training and unseen levels by generation',
    xLabel: 'Generation',
    yLabel: 'Per cent',
    series: [
      { label: 'Unseen levels finished', colour: COLOURS.goal, width: 3 },
      { label: 'Best distance in training', colour: COLOURS.champion, width: 1.5, dashed: true },
    ],
  },
  level: { y: 100, label: '', colour: '--edge' },
  tested: (trials) => (100 * finishesIn(trials)) / trials.length,
  trained: ({ best, progress = best }, settings) =>
    playsPieces(settings) ? null : 100 * Math.min(progress / goalOf(settings), 1),
  list: {
    title: 'Failed levels',
    of: (trials) => trials.filter(({ finished }) => !finished),
    describe(trial, settings) {
      const ending = trial.ending as Ending;
      const { world } = buildLevel(GENERATORS[settings.levelStyle](trial.seed));
      const bonus = progressAt(world, ending, 0, trial.frames, settings);
      const tiles = Math.floor(progressOf(trial) - bonus + 1e-9);
      return [endingWords(ending, trial.frames, world), `${tiles} / ${plural(world.goal.x / TILE, 'tile')}`];
    },
  },
};

export default function LevelTest({ training }: { readonly training: Training<PlatformerTypes> }) {
  return <UnseenCard>{(testing) => <Test {...testing} training={training} />}</UnseenCard>;
}

function Test(props: Testing & { readonly training: Training<PlatformerTypes> }) {
  const train = (): void => {
    props.focus();
    startPreset(props.training, 'generalist');
  };
  return (
    <UnseenPanel {...props} test={TEST}>
      <p>One level can be learned by heart. A generalist trains on ever new ones.</p>
      <button type="button" className="button" onClick={train}>
        Train a generalist
      </button>
      <NamedShippedLink lab="platformer" name="generalist">
        Trained generalist
      </NamedShippedLink>
    </UnseenPanel>
  );
}
