import type { Lesson } from '../../../core/lesson/lesson';
import type { TaskFigure } from '../../../core/lesson/trace-task';
import type { PlatformerSettings } from '../model/settings';

export default {
  order: 50,
  title: 'Memorising against learning',
  hook: 'A champion crosses its level perfectly. Has it learned to play?',
  emblem:
    'M24 12c-5-4-12-4-19-3v28c7-1 14-1 19 3 5-4 12-4 19-3V9c-7-1-14-1-19 3v28M10 18h9M10 24h9M10 30h9M30 19c0-5 7-4.5 7 0 0 3-3.5 2.5-3.5 6M33.5 30v.2',
  intro: [
    'Forty agents train on one level, the same in every generation. They soon get good at it. To find out what they have really learned, the champion is tested on 50 levels that no agent ever trained on.',
    'With fresh levels, each generation is scored on new ones, and never gets a second try at any. The champion is then picked on 20 others, which are not the test levels either.',
  ],
  settings: {
    population: 40,
    hidden: 4,
    decideEvery: 4,
    start: 'detectors',
    speedBonus: 'goal',
    patience: 60,
    validationLevels: 20,
  },
  change: { key: 'levelsPerGeneration', value: 4 },
  control: { name: 'One level, 160 agents', settings: { population: 160 } },
  question: 'If every generation gets four new levels, how far will the champion get on levels that it has never seen?',
  answers: {
    higher: 'Further than the champion of one level',
    same: 'About as far',
    lower: 'Less far than the champion of one level',
  },
  gauges: [
    {
      figure: 'unseenScore',
      label: 'Score on unseen levels',
      unit: ' tiles',
      digits: 0,
      meaning: 'How far the champion gets, as a mean over 50 test levels.',
      claim: 'higher',
    },
    {
      figure: 'best',
      label: 'Score in training',
      unit: ' tiles',
      digits: 0,
      meaning: 'How far the best gets on what it trains on. The goal is at about 148.',
      claim: 'lower',
    },
  ],
  stops: [0, 50],
  unseenStops: 3,
  speed: 2,
  seeds: 8,
  watch: 'First you see each run in training. Then both champions try the same three unseen levels.',
  why: [
    'On one level, anything that works there is rewarded, even a jump that clears an enemy by lucky timing. The score in training then says little about other levels. This is called overfitting.',
    'When the levels keep changing, luck does not last, and what spreads is what works on many of them. The score in training looks worse, but the champion does better on new levels, though it is far from perfect after so short a run. So always judge a learner on cases that it has not trained on.',
    'Four levels cost four times as many attempts. The third line spends about as many on the one level, so you can check whether effort alone explains the gap.',
  ],
  further: 'Try just 1 fresh level. How much of the gain is left?',
} satisfies Lesson<PlatformerSettings, TaskFigure>;
