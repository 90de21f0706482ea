import { progressOf } from '../../../../core/formula/progress';
import { mean } from '../../../../core/statistics';
import { plural } from '../../../../core/words';
import type { Tour } from '../../../../ui/unseen/tour';
import { testSeeds } from '../../model/terrain/courses';
import { testTerrain } from '../../model/terrain/terrain';
import type { CreatureTypes } from '../../model/types';
import { metres } from '../../stage/words';

export const courseTour: Tour<CreatureTypes> = {
  noun: 'course',
  seedKey: 'terrainSeed',
  staging: (settings) => ({ terrain: testTerrain(settings), coursesPerGeneration: 0 }),
  *cases(recipe) {
    for (const seeds = testSeeds(recipe); ; ) yield { seed: seeds.next().value };
  },
  outcomeOf: ({ recording }) => progressOf(recording),
  tally: (scores) => `Mean so far: ${metres(mean(scores), 1)} on ${plural(scores.length, 'course')}.`,
};
