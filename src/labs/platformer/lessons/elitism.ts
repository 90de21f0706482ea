import type { Lesson } from '../../../core/lesson/lesson';
import type { TaskFigure } from '../../../core/lesson/trace-task';
import type { PlatformerSettings } from '../model/settings';

export default {
  order: 30,
  title: 'Elitism',
  hook: 'Evolution can lose the best that it has found. Is that worth preventing?',
  emblem: 'M8 34L5 14l11 9 8-14 8 14 11-9-3 20zM9 41h30',
  intro: [
    'Fifty agents try to cross a level, and those that get furthest breed. Mutation is heavy here: three genes in ten are nudged in every child. Then all parents are thrown away, the champion too.',
    'An elite is one of the best agents, copied into the next generation with no change. It takes the place of a child, so it leaves less room to try something new.',
  ],
  settings: { population: 50, mutationRate: 0.3, elites: 0, stagnationLimit: 1000 },
  change: { key: 'elites', value: 2 },
  question: 'If just two of the fifty are kept unchanged, how far will the best agent get after 25 generations?',
  answers: { higher: 'Further than with no elites', same: 'About as far', lower: 'Less far than with no elites' },
  gauges: [
    {
      figure: 'best',
      label: 'Best score',
      unit: ' tiles',
      digits: 0,
      meaning: 'How far the generation’s best gets. The goal is at about 148.',
      claim: 'higher',
    },
    {
      figure: 'setbacks',
      label: 'Setbacks',
      unit: '',
      digits: 0,
      meaning: 'How often so far a generation’s best was worse than the last, even slightly.',
      claim: 'lower',
    },
  ],
  stops: [0, 8, 16, 25],
  speed: 2,
  seeds: 16,
  watch: 'Keep an eye on the chart of the best score. Does either line ever go down?',
  why: [
    'A brain that clears a hard jump is easily broken. Its children are mixed with another parent and heavily mutated, so they often lose the trick. If all do, it is gone and has to be found again.',
    'An elite plays the same level in the same way, so it scores the same again. The best score then cannot fall. The elite can also be a parent in every generation, until one of its children beats it. It works like a ratchet, for the price of two places in fifty.',
  ],
  further: 'Keep 48 elites. The best still cannot fall, but how fast does it rise?',
} satisfies Lesson<PlatformerSettings, TaskFigure>;
