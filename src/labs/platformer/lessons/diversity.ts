import type { Lesson } from '../../../core/lesson/lesson';
import type { TaskFigure } from '../../../core/lesson/trace-task';
import type { PlatformerSettings } from '../model/settings';

export default {
  order: 40,
  title: 'Diversity and early convergence',
  hook: 'If good parents are good, why not breed only from the very best?',
  emblem: 'M4 7c14 0 14 17 26 17M4 18c12 0 14 6 26 6M4 30c12 0 14-6 26-6M4 41c14 0 14-17 26-17h9M43 16v16',
  intro: [
    'Selection pressure drives evolution, so more of it might seem better. Here fifty agents try to cross a level, and each parent is the best of three drawn at random. With a tournament of 50, nearly every parent would be one of the top three.',
    'Mutation is off, so that it cannot hide what selection does. A child’s genes are a blend of its two parents’.',
  ],
  settings: { population: 50, mutationRate: 0, elites: 2, patience: 120, stagnationLimit: 1000 },
  change: { key: 'tournament', value: 50 },
  question: 'If only the very best get to breed, how far will the best agent get after 20 generations?',
  answers: {
    higher: 'Further than with a tournament of 3',
    same: 'About as far',
    lower: 'Less far than with a tournament of 3',
  },
  gauges: [
    {
      figure: 'best',
      label: 'Best score',
      unit: ' tiles',
      digits: 0,
      meaning: 'How far the generation’s best gets. The goal is at about 148.',
      claim: 'lower',
    },
    {
      figure: 'diversity',
      label: 'Diversity',
      unit: '',
      digits: 2,
      meaning: 'How much two agents’ genes typically differ. At 0 they are all copies of one.',
      claim: 'lower',
    },
  ],
  stops: [0, 3, 10, 20],
  speed: 2,
  seeds: 24,
  watch:
    'The pale agents are the rest of the generation. See how soon they stop spreading out, and what the best score does from then on.',
  why: [
    'The best of the first generation is only the best of fifty random brains. When it and a few others have all the children, the genes of the rest are lost within a few generations, and with them what a later obstacle may need. A blend of two copies is one more copy, so the search stops wherever it happens to be. That is early, or premature, convergence.',
    'Gentler selection lets weaker agents breed too. The population stays varied for longer, so there is still something to combine. Mutation would also bring some variety back. Every search has to balance using the best that it knows against exploring.',
  ],
  further: 'Try 1, 2 and 10. Somewhere between no pressure and too much lies the best size for this task.',
} satisfies Lesson<PlatformerSettings, TaskFigure>;
