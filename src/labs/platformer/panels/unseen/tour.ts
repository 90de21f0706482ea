import { sum } from '../../../../core/statistics';
import type { Tour } from '../../../../ui/unseen/tour';
import { GENERATED } from '../../model/levels/extent';
import type { PlatformerTypes } from '../../model/types';

export const levelTour: Tour<PlatformerTypes> = {
  noun: 'level',
  seedKey: 'levelSeed',
  staging: () => ({ level: GENERATED, levelsPerGeneration: 0 }),
  cases: async (recipe, { levelStyle }) =>
    (await import('../../model/levels/test-levels')).testLevels(recipe, levelStyle),
  outcomeOf: ({ ending }) => Number(ending === 'goal'),
  tally: (finishes) => `Finished so far: ${sum(finishes)} of ${finishes.length}.`,
};
