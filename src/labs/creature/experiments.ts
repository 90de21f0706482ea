import type { ExperimentLab } from '../../core/experiment/guide';
import { preset } from '../../core/settings';
import { creatureMetric } from './model/metric';
import { creatureRules } from './model/rules';
import type { CreatureSettings } from './model/settings';

const BIPED = preset(creatureRules.table, 'biped');

export const creatureExperiments: ExperimentLab<CreatureSettings> = {
  rules: creatureRules,
  metric: creatureMetric,
  budget: 1200,
  contest: { seeds: 12, generations: 30 },
  guides: [
    {
      name: 'head-rule',
      question: 'What happens without the head rule?',
      setUp: "A biped's trial ends when its head touches the floor. How far does it get if it may fall and go on?",
      answers: { higher: 'Further', same: 'No difference', lower: 'Less far' },
      variants: [
        { name: 'Head rule', settings: BIPED },
        { name: 'No head rule', settings: { ...BIPED, headRule: false } },
      ],
      measure: 'best',
      seeds: 16,
      budget: 960,
    },
  ],
};
