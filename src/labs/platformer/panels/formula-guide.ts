import type { FormulaGuide } from '../../../ui/formula/guide';
import type { MEASURES } from '../model/agent/measures';
import { platformerMetric } from '../model/metric';

export const FORMULA_GUIDE: FormulaGuide = {
  measures: {
    progress: "the lab's own score: tiles covered, plus up to 1 for speed.",
    distance: "the furthest that it got, in tiles from the level's left edge.",
    travelled: 'the tiles that it walked, either way.',
    seconds: 'how long the attempt lasted.',
    jumps: 'how often it took off.',
    height: 'the highest that it got, in tiles above its start.',
    airtime: 'the seconds that it spent off the ground.',
    goal: '1 if it reached the goal, or else 0.',
    hole: '1 if it fell into a hole, or else 0.',
    enemy: '1 if an enemy got it, or else 0.',
  } satisfies Record<(typeof MEASURES)[number], string>,
  unit: platformerMetric.unit,
  traps: [
    {
      wish: 'Win, and soon',
      fitness: '100 * goal - seconds',
      outcome: 'Nobody wins at first, so only the clock counts. They learn to die as fast as they can.',
    },
    {
      wish: 'Be fast',
      fitness: 'distance / seconds',
      outcome: 'A short sprint has the best average. They run straight into an enemy.',
    },
    {
      wish: 'Jumping helps',
      fitness: 'distance + 10 * jumps',
      outcome: 'Jumps pay better than tiles. They find a place for short jumps, and bounce until time is up.',
    },
    {
      wish: 'Stay alive',
      fitness: 'seconds - 100 * (hole + enemy)',
      outcome: 'Nothing is safer than going nowhere. They wait near the start until time is up.',
    },
  ],
};
