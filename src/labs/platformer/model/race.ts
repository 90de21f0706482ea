/** A race is on a test level, which fresh levels and validation never draw. */
import { settingsAt } from '../../../core/recipe';
import type { RaceRules } from '../../../core/training/race-rules';
import { GENERATED } from './levels/extent';
import { fingerprint, layoutOf, levelsIn, setOf } from './levels/levels';
import { playedLevels } from './levels/test-levels';
import type { PlatformerSettings } from './settings';

export const platformerRace: RaceRules<PlatformerSettings> = {
  brainKeys: ['sensors'],
  rateKeys: ['decideEvery'],
  trainingKeys: ['levelsPerGeneration', 'validationLevels'],
  usual: (entrants) => (entrants.every(({ levelStyle }) => levelStyle === 'rugged') ? { levelStyle: 'rugged' } : {}),
  draw: {
    key: 'levelSeed',
    *seeds({ levelStyle }) {
      for (const { seed } of levelsIn('test', levelStyle)) yield seed;
    },
  },
  seen(recipe, settings) {
    const layout = layoutOf(settings);
    if (playedLevels(recipe).has(fingerprint(layout))) return 'yes';
    const starts = [0, ...recipe.changes.map(({ generation }) => generation)];
    const drewFresh = starts
      .map((start) => settingsAt(recipe, start))
      .some(({ levelsPerGeneration, levelStyle }) => levelsPerGeneration > 0 && levelStyle === settings.levelStyle);
    return drewFresh && settings.level === GENERATED && setOf(layout) !== 'test' ? 'maybe' : 'no';
  },
  describe: ({ level, levelStyle, levelSeed }) =>
    level === GENERATED ? `${levelStyle === 'classic' ? '' : `${levelStyle} `}level ${levelSeed}` : 'a drawn level',
};
