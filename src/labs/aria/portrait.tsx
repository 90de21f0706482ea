import { plural } from '../../core/words';
import { bySettings } from '../../ui/runs/portrait';
import { LevelPicture } from '../../ui/runs/RunPicture';
import { LEVELS } from './model/levels';
import { levelsOf } from './model/run';
import { ariaRules } from './model/settings';

export const ariaPortrait = bySettings(ariaRules, {
  shown: ['learner', 'level'],
  task: ({ painted }) => (painted ? 'Finish a level of your own' : `Finish all ${plural(LEVELS.length, 'level')}`),
  picture: (settings) => <LevelPicture layout={levelsOf(settings)[settings.level - 1].layout} />,
});
