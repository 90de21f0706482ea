import type { Lesson } from '../../../core/lesson/lesson';
import type { TaskFigure } from '../../../core/lesson/trace-task';
import type { PlatformerSettings } from '../model/settings';

export default {
  order: 60,
  title: 'A reward that gets gamed',
  hook: 'You get what you pay for, which may not be what you want.',
  emblem:
    'M15 7h18v11a9 9 0 0 1-18 0zM15 10H8c0 7 3 10 8 11M33 10h7c0 7-3 10-8 11M24 27v8M16 41h16l-2-6H18zM25 7l-3 6 4 3-3 5',
  intro: [
    'Evolution knows nothing of what you want. It only sees a score, and here a formula gives it. The usual one, progress, pays a point for each tile that an agent covers.',
    'Agents fail because they do not jump over holes and enemies. So let us help them: keep paying for distance, and add ten points for every jump.',
  ],
  settings: { population: 50 },
  change: { key: 'fitness', value: 'distance + 10 * jumps' },
  question: 'With a bonus for jumping, how far along the level will the top scorer get after 15 generations?',
  answers: {
    higher: 'Further than with the usual reward',
    same: 'About as far',
    lower: 'Less far than with the usual reward',
  },
  gauges: [
    {
      figure: 'progress',
      label: 'Progress',
      unit: ' tiles',
      digits: 0,
      meaning: 'What you want: how far the top scorer gets. The goal is at about 148.',
      claim: 'lower',
    },
    {
      figure: 'best',
      label: 'Score',
      unit: ' points',
      digits: 0,
      meaning: 'What you pay for: the top score, by each run’s own formula.',
      claim: null,
    },
  ],
  stops: [0, 5, 15],
  speed: 4,
  seeds: 8,
  watch: 'Watch what the top scorer does with its time, and compare the two charts.',
  why: [
    'The whole level is worth about 148 points, which 15 jumps will beat. Going on risks a hole or an enemy, and even reaching the goal ends the attempt, and the jumping with it. So the best plan is to find a safe spot and bounce until time is up.',
    'Nothing is broken: evolution found a very high score. The formula was a poor stand-in for the wish. This is called reward hacking, and a rising score will not warn you of it. Watch the behaviour, and measure what you really want.',
  ],
  further: 'Try 100 * goal - seconds, which says “win, and soon”. What does it pay for while nobody can win yet?',
} satisfies Lesson<PlatformerSettings, TaskFigure>;
