import type { Lesson } from '../../../core/lesson/lesson';
import type { TaskFigure } from '../../../core/lesson/trace-task';
import type { CreatureSettings } from '../model/settings';

export default {
  order: 10,
  title: 'Selection pressure',
  hook: 'Does it matter who gets to be a parent?',
  emblem:
    'M4 42h40M6 42V30h12M18 42V22h12v20M30 34h12v8M24 6l2 4.2 4.6.6-3.4 3.2.9 4.5-4.1-2.2-4.1 2.2.9-4.5-3.4-3.2 4.6-.6z',
  intro: [
    'Twenty creatures share one body, and each has a different random brain. Each gets four seconds to run. Then they are replaced by their children, whose brains are slightly changed mixes of their parents’. That is one generation.',
    'To pick a parent, a few creatures are drawn at random, and the one that ran furthest wins. That is a tournament. For now its size is 1, so whoever is drawn wins, and a good runner has no more children than a bad one.',
  ],
  settings: { optimizer: 'ga', population: 20, trialSeconds: 4, elites: 0, tournament: 1, stagnationLimit: 1000 },
  change: { key: 'tournament', value: 5 },
  question: 'If each parent is the best of five, how far will the average creature run after 15 generations?',
  answers: {
    higher: 'Further than with parents picked by chance',
    same: 'About as far',
    lower: 'Less far than with parents picked by chance',
  },
  gauges: [
    {
      figure: 'mean',
      label: 'Average distance',
      unit: ' m',
      digits: 1,
      meaning: 'The mean of all twenty creatures.',
      claim: 'higher',
    },
    {
      figure: 'best',
      label: 'Best distance',
      unit: ' m',
      digits: 1,
      meaning: 'That of the generation’s best, which wears the crown.',
      claim: 'higher',
    },
  ],
  stops: [0, 5, 10, 15],
  speed: 1,
  seeds: 8,
  watch:
    'Both runs start with the same twenty brains. Watch the pale creatures, which are the rest of the generation. Do they get going?',
  why: [
    'Children differ from their parents at random, for better or worse. With parents picked by chance, nothing favours the better changes, so the population only drifts. Its best is just the luckiest of twenty.',
    'With a tournament, those that ran further have more children, and what made them run further spreads. Each generation builds on the last. How strongly the better ones are favoured is called selection pressure. Nobody showed the creatures how to run: variation and selection did it all.',
  ],
  further: 'Try a tournament of 2. How much pressure does it take to get anywhere?',
} satisfies Lesson<CreatureSettings, TaskFigure>;
