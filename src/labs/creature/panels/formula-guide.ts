import type { FormulaGuide } from '../../../ui/formula/guide';
import type { MEASURES } from '../model/measures';
import { creatureMetric } from '../model/metric';

export const FORMULA_GUIDE: FormulaGuide = {
  measures: {
    progress: "the lab's own score: distance, or hops if the task is to jump.",
    distance: 'the metres that it ended up to the right of its start.',
    seconds: 'how long the trial lasted.',
    energy: 'muscle effort. A second with every muscle at full force is 1.',
    height: 'the highest that its centre got over the ground, in metres more than at its start.',
    airtime: 'the seconds with nothing on the floor.',
    hops: 'the metres that it rose with nothing on the floor, added up.',
    scraping: 'the seconds with a joint on the floor that is no foot.',
    fell: '1 if its head touched the ground or it fell into a gap, or else 0.',
  } satisfies Record<(typeof MEASURES)[number], string>,
  unit: creatureMetric.unit,
  traps: [
    {
      wish: 'Be efficient',
      fitness: 'distance / energy',
      outcome: 'Falling forwards is the cheapest way to travel. They lunge, and land on their heads.',
    },
    {
      wish: 'Save your strength',
      fitness: 'distance - 10 * energy',
      outcome: 'Every step costs more than it earns. They learn to end the trial at once.',
    },
    {
      wish: 'Jump high',
      fitness: 'height',
      outcome: 'Nothing says that the feet must leave the floor. They rear up instead.',
    },
  ],
};
