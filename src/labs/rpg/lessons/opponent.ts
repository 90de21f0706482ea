import type { Lesson } from '../../../core/lesson/lesson';
import type { ArenaSettings } from '../model/settings';
import type { Stat } from '../model/stats';

export default {
  order: 90,
  title: 'An opponent that adapts',
  hook: 'Find a winning move, and the monsters are bred against it.',
  emblem: 'M30 8l13 4v11c0 9-6 14-13 17-7-3-13-8-13-17V12zM30 8v32M3 24h10M9 19l5 5-5 5',
  intro: [
    'So far the task has stood still. In the arena, you are the task. After each fight, twenty monsters are bred from the two fittest, and you face the best of them. A monster’s fitness is the sum of its five stats, and one that counters a high stat of yours counts twice.',
    'A scripted player fights for you. At present it puts every point into attack, and only strikes. Defence softens strikes, and magic defence softens spells.',
  ],
  settings: { player: 'attack' },
  change: { key: 'player', value: 'magic' },
  question:
    'If the player uses only magic, how much of the monsters’ stats will be plain defence after 12 generations?',
  answers: {
    higher: 'More defence than against strikes',
    same: 'About as much',
    lower: 'Less defence than against strikes',
  },
  gauges: [
    {
      figure: 'def',
      label: 'Defence',
      unit: '%',
      digits: 0,
      meaning: 'Its share of all the monsters’ stats. An even share is 20%.',
      claim: 'lower',
    },
    {
      figure: 'mDef',
      label: 'Magic defence',
      unit: '%',
      digits: 0,
      meaning: 'Its share of all the monsters’ stats.',
      claim: 'higher',
    },
  ],
  stops: [1, 6, 12],
  speed: 2,
  seeds: 20,
  watch:
    'The runs begin alike, as at first all of the player’s stats count as high. Armour shows defence, and crystals show magic defence.',
  why: [
    'No monster plans anything, and each mutation raises a stat picked at random. But a gain in the stat that counters the player counts twice, so those children tend to become the parents. Against spells that stat is magic defence, and plain defence falls behind as the rest grows.',
    'The same founders and the same luck give different monsters, because being fit depends on the opponent. Bacteria come to resist a much-used drug for a like reason. But fit means only what the fitness counts: a monster that counters you need not be harder to beat.',
  ],
  further: 'Try Balanced, which spreads its points over all five stats. What is there to counter?',
} satisfies Lesson<ArenaSettings, Stat>;
