import type { Lesson } from '../../../core/lesson/lesson';
import type { TaskFigure } from '../../../core/lesson/trace-task';
import type { CreatureSettings } from '../model/settings';

export default {
  order: 20,
  title: 'Mutation against crossover',
  hook: 'One shuffles what is there, and the other makes something new. Is shuffling enough?',
  emblem: 'M4 14h8c12 0 12 20 24 20h8M4 34h8c12 0 12-20 24-20h8M39 29l5 5-5 5M39 9l5 5-5 5M24 4v6M21 7h6',
  intro: [
    'A brain is a list of numbers, called genes. A child can differ from its parents in two ways. Crossover takes each gene from one parent or the other. Mutation nudges a gene to a value that neither parent had.',
    'These twenty swimmers breed by crossover alone. Their mutation rate is 0.',
  ],
  settings: {
    body: 'swimmer',
    task: 'swim',
    optimizer: 'ga',
    population: 20,
    trialSeconds: 3,
    tournament: 5,
    crossover: 1,
    recombination: 'uniform',
    mutationRate: 0,
    stagnationLimit: 1000,
  },
  change: { key: 'mutationRate', value: 0.1 },
  control: { name: 'Mutation alone', settings: { crossover: 0, mutationRate: 0.1 } },
  question: 'If one gene in ten is nudged at random, how far will the best swimmer get after 20 generations?',
  answers: {
    higher: 'Further than with crossover alone',
    same: 'About as far',
    lower: 'Less far than with crossover alone',
  },
  gauges: [
    {
      figure: 'best',
      label: 'Best distance',
      unit: ' m',
      digits: 1,
      meaning: 'How far the generation’s best swims in three seconds.',
      claim: 'higher',
    },
    {
      figure: 'diversity',
      label: 'Diversity',
      unit: '',
      digits: 2,
      meaning: 'How much two swimmers’ genes typically differ. At 0 they are all copies of one.',
      claim: 'higher',
    },
  ],
  stops: [0, 5, 10, 20],
  speed: 1,
  seeds: 8,
  watch:
    'The dots on the bar under each swimmer are the rest of its generation. Exact copies swim alike, so their dots merge into one.',
  why: [
    'This crossover can only deal out again the genes that the population already has. That helps at first, as good genes from different parents meet in one child. But selection keeps throwing genes away, and nothing replaces them. Once all swimmers are alike, crossing two of them gives the same swimmer again, and progress stops for good.',
    'Mutation keeps making new values, so selection always has something to choose from. The third line, “Mutation alone”, has that rate and no crossover. Compare it with the other two to see which of the two this task needs more. On other tasks, crossover can add a lot.',
  ],
  further: 'Set the rate to 1, so that every gene of every child is nudged. Is more always better?',
} satisfies Lesson<CreatureSettings, TaskFigure>;
