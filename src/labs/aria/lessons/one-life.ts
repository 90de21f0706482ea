import type { Lesson } from '../../../core/lesson/lesson';
import type { AriaFigure } from '../lesson-lab/trace';
import type { AriaSettings } from '../model/settings';

export default {
  order: 100,
  title: 'Learning within one life',
  hook: 'No population and no children: one learner, and a memory.',
  emblem: 'M18 33c0-6-6-7-6-15a12 12 0 0 1 24 0c0 8-6 9-6 15zM19 38h10M21 43h6M19 19l4 4 7-8',
  intro: [
    'In the lessons so far, no agent ever learned: only the population did. Here there is one player, who tries one level twenty times. For now it moves at random and remembers nothing.',
    'Aria starts out just as ignorant, but she keeps two lists. A move earns points if it follows the coloured checkpoints, or jumps at a pit or an enemy. One that earns points goes on her success list, and she repeats it at that spot. Any other goes on her failed list, and she tries something else there.',
  ],
  settings: { learner: 'random', level: 7 },
  change: { key: 'learner', value: 'aria' },
  question: 'With a memory but no breeding, how often will she reach the goal in twenty attempts?',
  answers: { higher: 'More often than random moves', same: 'About as often', lower: 'Less often than random moves' },
  gauges: [
    {
      figure: 'finishes',
      label: 'Finishes',
      unit: '',
      digits: 0,
      meaning: 'How many attempts so far have reached the goal.',
      claim: 'higher',
    },
    {
      figure: 'guesses',
      label: 'Guesses',
      unit: '%',
      digits: 0,
      meaning: 'The share of an attempt’s moves that are picked by chance.',
      claim: 'lower',
    },
  ],
  stops: [1, 4, 8, 20],
  speed: 2,
  seeds: 12,
  watch: 'Aria’s memory is drawn under the tiles: an arrow for a success, and a cross for a failure.',
  why: [
    'Random moves start from nothing in every attempt, so they need a long streak of luck. Aria keeps each piece of luck. She walks the part that she knows, and guesses only where her lists end, so her attempts tend to get further until little is left to guess.',
    'Evolution gets one score for a whole life. Aria gets points for every move, which tells her just what to keep. Learning from rewards as you act is called reinforcement learning. Her speed has a price: somebody had to paint the checkpoints, and her lists are of no use on another level.',
  ],
  further:
    'Try Q-learning, which ignores the checkpoints and feels only the goal and death. Are twenty attempts enough?',
} satisfies Lesson<AriaSettings, AriaFigure>;
