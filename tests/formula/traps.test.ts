/** Each formula that the page offers goes wrong in the way that it says. */
import { expect, test } from 'vitest';
import { turnOf } from '../../src/core/training/run';
import { MEASURES as CREATURE_MEASURES } from '../../src/labs/creature/model/measures';
import { FORMULA_GUIDE as CREATURE_GUIDE } from '../../src/labs/creature/panels/formula-guide';
import { creature } from '../../src/labs/creature/task';
import { MEASURES } from '../../src/labs/platformer/model/agent/measures';
import { FORMULA_GUIDE } from '../../src/labs/platformer/panels/formula-guide';
import { platformer } from '../../src/labs/platformer/task';
import { train } from '../support/training';

const GOES_WRONG = {
  'Win, and soon': ({ seconds, goal }) => seconds < 3 && !goal,
  'Be fast': ({ seconds, enemy }) => seconds < 3 && enemy === 1,
  'Jumping helps': ({ jumps, distance, seconds, goal }) => jumps > 60 && distance < 75 && seconds > 41 && !goal,
  'Stay alive': ({ seconds, distance }) => seconds > 41 && distance < 25,
  'Be efficient': ({ fell, seconds, distance }) => fell === 1 && seconds < 5 && distance > 0,
  'Save your strength': ({ fell, seconds }) => fell === 1 && seconds < 2,
  'Jump high': ({ height, hops }) => height > 0.3 && hops < height,
};

const LABS = [
  { task: platformer, guide: FORMULA_GUIDE, names: MEASURES, generations: 25 },
  { task: creature, guide: CREATURE_GUIDE, names: CREATURE_MEASURES, generations: 12 },
];

test.each(LABS.flatMap((lab) => lab.guide.traps.map((trap) => ({ ...lab, ...trap }))))(
  '$wish',
  async ({ task, guide, names, generations, wish, fitness }) => {
    expect(Object.keys(guide.measures)).toEqual(names);
    expect(task.table.rows.fitness.read(fitness)).toBe(fitness);
    for (const seed of [4, 5, 6]) {
      const { run } = await train(task, generations, { seed, set: { fitness } });
      const { formula } = task.scene(run.champion, null, turnOf(run, generations - 1));
      const measures = Object.fromEntries(names.map((name, index) => [name, formula.measures[index]]));
      expect(measures, JSON.stringify(measures)).toSatisfy(GOES_WRONG[wish]);
      expect(run.firstSolved).toBeNull();
    }
  },
);
