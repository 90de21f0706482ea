import type { ExperimentLab } from '../../core/experiment/guide';
import type { Variant } from '../../core/experiment/plan';
import { encodeLevel } from '../../core/platform/level-code';
import { parseLevel } from '../../core/platform/level-text';
import { defaults } from '../../core/settings';
import { platformerMetric } from './model/metric';
import { platformerRules, presetFor } from './model/rules';
import type { PlatformerSettings } from './model/settings';

function variant(name: string, set: Partial<PlatformerSettings> = {}): Variant<PlatformerSettings> {
  return { name, settings: { ...defaults(platformerRules.table), ...set } as PlatformerSettings };
}

/** The genetic algorithm, with what it takes to get somewhere on fresh levels in a second or two. */
const QUICK_LEARNER: Partial<PlatformerSettings> = {
  start: 'detectors',
  speedBonus: 'goal',
  patience: 120,
  validationLevels: 50,
};

/** The score leads to the wall. The way to the goal is back, up and over the roof. */
const TRAP = `\
--------------------------------------------
--------------------------------------------
--------------------------------------------
--------------------------------------------
--------------------------------------------
--------------------------------------------
----------XXXXXXXXXXXXXXXXXXX---------------
----------------------------X---------------
----------------------------X---------------
--%%%%%%--------------------X---------------
----------------------------X---------------
--------------M-----XX------X------------F--
XXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX
`;

/** The classic sensors see no walls, and the usual founders are born running right. */
export const TRAPPED: Partial<PlatformerSettings> = {
  level: encodeLevel(parseLevel(TRAP).layout),
  sensors: 'vision',
  start: 'plain',
  decideEvery: 4,
};

export const platformerExperiments: ExperimentLab<PlatformerSettings> = {
  rules: platformerRules,
  metric: platformerMetric,
  budget: 4000,
  contest: { seeds: 16, generations: 30 },
  unseen: 200,
  preset: presetFor,
  guides: [
    {
      name: 'crossover',
      question: 'Does crossover help?',
      setUp: 'Platformer children that blend two parents, against mutated copies of one.',
      answers: { higher: 'It helps', same: 'No difference', lower: 'It hurts' },
      variants: [variant('One parent', { crossover: 0 }), variant('Crossover')],
      measure: 'best',
      seeds: 100,
      budget: 2500,
    },
    {
      name: 'random-search',
      question: 'Does evolution beat random search?',
      setUp: 'Breeding from the best, against trying new random brains and keeping the best.',
      answers: { higher: 'Evolution wins', same: 'No difference', lower: 'Random wins' },
      variants: [variant('Random search', { optimizer: 'random' }), variant('Evolution')],
      measure: 'best',
      seeds: 30,
      budget: 4000,
    },
    {
      name: 'memorise',
      question: 'Did it learn or memorise?',
      setUp: 'A champion of one level meets levels that it never saw. Its rival trained on ever new ones.',
      answers: { higher: 'It memorised', same: 'It learned as much', lower: 'It learned more' },
      variants: [
        variant('One level', { ...QUICK_LEARNER, levelsPerGeneration: 0 }),
        variant('New levels', { ...QUICK_LEARNER, levelsPerGeneration: 4 }),
      ],
      measure: 'unseen',
      seeds: 12,
      budget: 30_000,
    },
    {
      name: 'population',
      question: 'Is a bigger population better?',
      setUp: 'For the same attempts: 400 agents for 10 generations, against 25 agents for 160.',
      answers: { higher: 'Bigger wins', same: 'No difference', lower: 'Smaller wins' },
      variants: [variant('25 agents', { population: 25 }), variant('400 agents', { population: 400 })],
      measure: 'best',
      seeds: 40,
      budget: 4000,
    },
    {
      name: 'novelty',
      question: 'Does it pay to ignore the goal?',
      setUp: 'On a level with a dead end, breeding those that get furthest, against those that end somewhere new.',
      watch: 'Watch novelty on it',
      answers: { higher: 'It pays', same: 'No difference', lower: 'It costs' },
      variants: [variant('Score', TRAPPED), variant('Novelty', { ...TRAPPED, novelty: 1 })],
      measure: 'best',
      seeds: 30,
      budget: 4000,
    },
  ],
};
