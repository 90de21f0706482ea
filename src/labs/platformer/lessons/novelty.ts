import type { Lesson } from '../../../core/lesson/lesson';
import type { TaskFigure } from '../../../core/lesson/trace-task';
import { TRAPPED } from '../experiments';
import type { PlatformerSettings } from '../model/settings';

export default {
  order: 70,
  title: 'A deceptive goal, and novelty',
  hook: 'Sometimes the way to the goal leads away from it.',
  emblem: 'M3 42h42M17 20h15v22M24 35H12c-9 0-9-24 3-24h17c7 0 9 6 9 15M37 23l4 5 4-5',
  intro: [
    'This level is a trap. Running right leads under a roof and into a wall. The only way to the goal is back, up and over the roof. An attempt ends after ten seconds of getting no further.',
    'At present, those that get furthest right have the most children. With novelty at 1, parents are picked with no regard to the score. What counts is to end up somewhere that few others have.',
  ],
  settings: {
    ...TRAPPED,
    population: 40,
    hidden: 6,
    decideEvery: 12,
    patience: 600,
    tournament: 5,
    mutationStrength: 0.2,
    stagnationLimit: 1000,
  },
  change: { key: 'novelty', value: 1 },
  question: 'If parents are picked for being different, and not for getting far, how far will the best agent get?',
  answers: {
    higher: 'Further than when picked by score',
    same: 'About as far',
    lower: 'Less far than when picked by score',
  },
  gauges: [
    {
      figure: 'record',
      label: 'Best score so far',
      unit: ' tiles',
      digits: 0,
      meaning: 'The wall is at 28, and the goal at about 42.',
      claim: 'higher',
    },
    {
      figure: 'behaviours',
      label: 'Places reached',
      unit: '',
      digits: 0,
      meaning: 'On how many different tiles the generation’s forty attempts end.',
      claim: 'higher',
    },
  ],
  stops: [0, 10, 20, 35],
  speed: 2,
  seeds: 12,
  watch: 'Follow the pale agents, and the dots on the map under each stage. Where does the crowd go?',
  why: [
    'The score is deceptive here. An agent that turns back for the ledge and fails usually scores less than one that runs into the wall, so the first steps towards the real solution tend to be bred out.',
    'Novelty gives nothing for the wall once it is crowded. The ledge is new, then the roof, then the far side, so each stepping stone is kept and built on. The goal is reached as a side effect of exploring. That works here because there are few places to go. In a huge world, novelty alone can wander for ever.',
  ],
  further: 'Try 0.5, which mixes score and novelty evenly. Does the wall still hold them?',
} satisfies Lesson<PlatformerSettings, TaskFigure>;
