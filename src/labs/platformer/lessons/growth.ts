import type { Lesson } from '../../../core/lesson/lesson';
import type { TaskFigure } from '../../../core/lesson/trace-task';
import type { PlatformerSettings } from '../model/settings';

export default {
  order: 80,
  title: 'Growing a network',
  hook: 'Evolution can tune a brain. It can also wire one.',
  emblem:
    'M8 6a4 4 0 1 0 .01 0M8 20a4 4 0 1 0 .01 0M8 34a4 4 0 1 0 .01 0M39 12a4 4 0 1 0 .01 0M39 28a4 4 0 1 0 .01 0M12 11l23 4M12 25l23 6M12 23l23-6M13 37l3-.6M21 35.5l3-.6M29 34l3-.6',
  intro: [
    'A brain is a network: connections carry signals from the senses to the three buttons. These fifty agents start with almost none. Each button is connected to a few senses, picked at random.',
    'They breed by a method called NEAT, which can change the wiring as well as the strength of each connection. For now growth is off, so they can only tune the connections that the first generation had.',
  ],
  settings: { optimizer: 'neat', population: 50, addWire: 0, addNeuron: 0, patience: 120 },
  change: { key: 'addWire', value: 0.8 },
  question: 'If most children gain one random connection, how far will the best agent get after 30 generations?',
  answers: { higher: 'Further than with fixed wiring', same: 'About as far', lower: 'Less far than with fixed wiring' },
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
      figure: 'connections',
      label: 'Connections',
      unit: '',
      digits: 0,
      meaning: 'The size of the champion’s network.',
      claim: 'higher',
    },
  ],
  stops: [0, 10, 20, 30],
  speed: 2,
  showsBrain: true,
  seeds: 20,
  watch: 'Each champion’s brain is under its stage. Which senses get connected to Jump?',
  why: [
    'An agent cannot react to a sense that is connected to nothing, however well the rest is tuned. With fixed wiring, a run does only as well as the wiring that it was lucky enough to start with.',
    'Growth lets evolution try new connections, and those that help spread. Some that do nothing come along too. The network still ends up small: the usual brain in this lab has 243 genes. Starting small and growing leaves few numbers to tune at any time, and nobody has to design the network first.',
  ],
  further: 'Try 0.1. Does slower growth get as far with a smaller brain?',
} satisfies Lesson<PlatformerSettings, TaskFigure>;
