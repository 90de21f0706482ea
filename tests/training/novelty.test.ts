import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blendNovelty, MAX_ARCHIVE, noveltiesOf } from '../../src/core/optimizers/novelty';
import { OPTIMIZERS } from '../../src/core/optimizers/optimizers';
import { answerQuestion } from '../../src/core/training/questions';
import { turnOf } from '../../src/core/training/run';
import { summariseRun } from '../../src/core/training/summary';
import { TRAPPED } from '../../src/labs/platformer/experiments';
import { platformer } from '../../src/labs/platformer/task';
import { frameAround, marksOf, ticksOver } from '../../src/ui/behaviours/marks';
import { TASKS, train } from '../support/training';

const NONE = new Float64Array();
const line = (...values: number[]) => ({ values: Float64Array.from(values), dimensions: 1 });

test('novelty is the mean distance to the 15 nearest others, in the generation and the archive', () => {
  const point = fc.array(fc.integer({ min: -8, max: 8 }), { minLength: 3, maxLength: 3 });
  const points = (minLength: number) => fc.array(point, { minLength, maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(points(2), points(0), (generation, archive) => {
      const found = noveltiesOf(Float64Array.from(archive.flat()), {
        values: Float64Array.from(generation.flat()),
        dimensions: 3,
      });
      generation.forEach((own, place) => {
        const nearest = [...generation.toSpliced(place, 1), ...archive]
          .map((other) => Math.hypot(...other.map((value, axis) => value - own[axis])))
          .sort((a, b) => a - b)
          .slice(0, 15);
        expect(found[place]).toBeCloseTo(nearest.reduce((a, b) => a + b) / nearest.length, 10);
      });
    }),
    { seed: 1 },
  );
});

test('the blend weighs score and novelty, each scaled to the generation', () => {
  // The novelties are 2.5, 2 and 3.5.
  const blend = (share: number, scores = [10, 30, 20]) => [
    ...blendNovelty(NONE, line(0, 1, 4), Float64Array.from(scores), share).scores,
  ];
  expect(blend(1)).toEqual([1 / 3, 0, 1]);
  expect(blend(1, [99, 0, -5])).toEqual(blend(1));
  expect(blend(0.25)).toEqual([1 / 12, 0.75, 0.625]);
  expect([...blendNovelty(NONE, line(2, 2), Float64Array.of(7, 7), 0.5).scores]).toEqual([0, 0]);
});

test('the archive takes the most novel, forgets its oldest, and makes a place less novel', () => {
  const points = line(0, 0, 0, 0, 5, 9, 20);
  const full = new Float64Array(MAX_ARCHIVE).fill(-1, 0, 3);
  const { archive } = blendNovelty(full, points, new Float64Array(7), 1);
  expect([...archive]).toEqual([...full.subarray(3), 20, 9, 5]);
  expect(noveltiesOf(archive, points)[6]).toBeLessThan(noveltiesOf(full, points)[6]);
});

/** Founders that end in many places, and soon. */
const QUICK = { start: 'plain', patience: 60 };
const SUITED = TASKS.flatMap((task) =>
  Object.keys(task.table.rows.optimizer.options)
    .filter((name) => !OPTIMIZERS[name].withoutNovelty)
    .map((name) => [task.lab, name, task]),
);

test.each(SUITED)(
  '%s under %s: novelty steers the search, and all that is reported is a real score',
  async (_, optimizer, task) => {
    const set = { optimizer, population: 12, stagnationLimit: 1, ...(task === platformer && QUICK) };
    const { run, steps } = await train(task, 5, { set: { ...set, novelty: 1 } });
    const plain = await train(task, 5, { set });
    expect(run.state.population.genomes).not.toEqual(plain.run.state.population.genomes);

    const bests = steps.map(({ row }) => row.best);
    for (const { run: each, row } of steps) {
      const [score] = task.evaluate([each.champion.genome], turnOf(each, row.generation), []).scores;
      expect([row.best, each.champion.score, row.boosted]).toEqual([score, score, false]);
    }
    expect(summariseRun(task, run).best).toBe(Math.max(...bests));
    const [before, after] = steps.slice(-2).map((step) => step.run.state.population.ids);
    const keepsSome = after.some((id) => before.includes(id));
    if (keepsSome) expect(bests).toEqual(bests.toSorted((a, b) => a - b));
  },
);

test('novelty gets out of a dead end that holds the plain score, and its map shows the way', async () => {
  const set = TRAPPED;
  const options = { seed: 101, set: { ...set, novelty: 1 } };
  const { run, steps } = await train(platformer, 40, options);
  expect((await train(platformer, 40, { seed: 101, set })).run.firstSolved).toBeNull();
  expect(run.firstSolved).toBe(steps.findIndex(({ row }) => row.finished > 0));
  expect(steps.slice(run.firstSolved).every(({ row }) => row.finished > 0)).toBe(true);

  const records = {
    latest: 39,
    turnOf: (generation) => turnOf(run, generation),
    stateAfter: async (generation) => steps[generation].run.state,
  };
  const [first, last] = await Promise.all([0, null].map((at) => answerQuestion(platformer, 'behaviours', at, records)));
  expect([first.archive.length, last.archive.length, last.population.length]).toEqual([3, 120, 100]);
  expect(last.axes.map(({ name }) => name)).toEqual(['Column', 'Row']);
  expect(Math.abs(last.population[last.champion][0] - 41)).toBeLessThan(1.01);
});

test('the map widens to hold every point, joins those that coincide, and leaves out the unknown', () => {
  const points = [
    [1.3, 0],
    [1.3, 0],
    [0, -1],
    [NaN, NaN],
  ];
  const frame = frameAround({ min: 0, max: 1 }, { min: 0, max: 4 }, points);
  expect(frame).toEqual({ left: 0, right: 1.5, bottom: -1, top: 4 });
  const path = marksOf('agent', points, frame, { width: 150, height: 50 });
  expect(path.match(/M[\d. ]+/g)).toEqual(['M130.0 40.0', 'M0.0 50.0']);
  expect(ticksOver(1.3625, 0.55, 290).map(({ value }) => value)).toEqual([1.2, 1, 0.8, 0.6]);
});
