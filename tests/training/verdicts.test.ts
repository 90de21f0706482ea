/** What is said of a run holds: scores compare only on one scale, and a setting with no effect changes nothing. */

import { describe, expect, test } from 'vitest';
import { keyedSpecs, resultFor } from '../../src/cli/sweep/records';
import { carryOut } from '../../src/core/experiment/result';
import { hashRun } from '../../src/core/format/hash';
import { restoreRun, saveRun } from '../../src/core/format/task-run';
import { chosenSettings, recordChanges } from '../../src/core/recipe';
import { forkRun } from '../../src/core/training/fork';
import { forkVerdict } from '../../src/core/training/fork-verdict';
import { advanceRun } from '../../src/core/training/loop';
import { rowsMeasuring } from '../../src/core/training/metric';
import { standingOf, summariseRun } from '../../src/core/training/summary';
import { creature } from '../../src/labs/creature/task';
import { verdictOf } from '../../src/labs/platformer/panels/unseen/verdict';
import { platformer } from '../../src/labs/platformer/task';
import { inPlacePool, recipeOf, train } from '../support/training';

async function goOn(task, from, generations) {
  let run = from;
  while (run.generations < generations) run = (await advanceRun(task, inPlacePool(), run)).run;
  return run;
}

const withSet = (task, run, values) => ({
  ...run,
  recipe: recordChanges(task.table, run.recipe, run.generations, values),
});

describe('on fresh levels', async () => {
  const { settings } = recipeOf(platformer, { set: { levelsPerGeneration: 2, validationLevels: 60, population: 80 } });
  const variant = { name: 'one', settings };
  const resultOf = (generations) =>
    carryOut(platformer, { lab: 'platformer', variant, seed: 1, length: { generations } });
  const [short, long] = [await resultOf(1), await resultOf(3)];

  test('a run of one generation is judged on the validation levels, as its summary is', async () => {
    expect([short.best, long.curve[0].best]).toEqual([short.summary.best, short.summary.best]);
    expect((await train(platformer, 1, { set: settings })).run.rows[0].best).not.toBe(short.best);
  });

  test("an older sweep's first point, which is off that scale, is not compared", () => {
    const read = ({ wholeCurveOnScale, curve: [first, ...rest], ...result }) => {
      const curve = [{ ...first, best: 999 }, ...rest];
      const [order] = keyedSpecs({ lab: 'platformer', length: { generations: 3 }, variants: [variant], seeds: [1] });
      return resultFor(order, { ...result, curve, best: curve.at(-1).best });
    };
    expect(read(short)).toMatchObject({ best: short.best, curve: short.curve });
    expect(read(long).curve).toEqual(long.curve.slice(1));
  });
});

test('after a change of level, the first finish and the best are those of the new level', async () => {
  const { run } = await train(platformer, 40);
  const summary = (of) => summariseRun(platformer, of);
  expect(summary(run).firstFinish).toBeLessThan(40);

  const moved = await goOn(platformer, withSet(platformer, run, { levelSeed: 9 }), 41);
  expect(moved.rows.at(-1).finished).toBe(0);
  const { best } = moved.rows.at(-1);
  expect(summary(moved)).toEqual({ best, progress: best, firstFinish: null });
  expect(standingOf(platformer, moved).succeeded).toBe(false);

  const later = await goOn(platformer, moved, 200);
  const first = later.rows.find(({ generation, finished }) => generation >= 40 && finished > 0).generation;
  expect(summary(later).firstFinish).toBe(first);
  const { firstSolved, ...older } = saveRun(platformer, later);
  expect(summary(restoreRun(platformer, older)).firstFinish).toBe(first);
});

describe("a creature's rule that has no effect", async () => {
  const set = { population: 8 };
  const { run } = await train(creature, 4, { set });

  test('is deferred, and the run goes on as it was', async () => {
    const values = { lockLength: false };
    const deferred = await goOn(creature, withSet(creature, run, values), 6);
    expect(hashRun(creature, deferred)).toBe(hashRun(creature, await goOn(creature, run, 6)));
    expect(chosenSettings(deferred.recipe, 6)).toMatchObject(values);
    const { changes, deferred: left } = withSet(creature, deferred, { reshape: true }).recipe;
    expect([changes, left]).toEqual([
      [
        { generation: 6, key: 'lockLength', value: false },
        { generation: 6, key: 'reshape', value: true },
      ],
      undefined,
    ]);
  });

  test.each([
    [{}, { lockLength: false }],
    [{ slowBrain: false }, { brainHz: 10 }],
    [{ task: 'jump', body: 'biped' }, { headRule: false }],
    [{ task: 'swim' }, { bellyDrag: false, hardLanding: false }],
  ])('with %o, %o really changes no score', async (given, idle) => {
    const [plain, other] = await Promise.all(
      [given, { ...given, ...idle }].map((each) => train(creature, 2, { set: { ...set, ...each } })),
    );
    expect(Object.keys(creature.table.idle(plain.run.recipe.settings))).toEqual(
      expect.arrayContaining(Object.keys(idle)),
    );
    expect(other.run.rows).toEqual(plain.run.rows);
  });
});

describe('a fork', async () => {
  const changes = [{ generation: 10, key: 'levelSeed', value: 9 }];
  const forked = async ({ run, steps }, key, value) => {
    const fork = await goOn(platformer, forkRun(platformer, run, steps[2].run, { key, value }), run.generations);
    return { ...fork, verdict: forkVerdict(platformer, fork) };
  };
  const changed = await train(platformer, 14, { changes });

  test('keeps the later changes of other settings', async () => {
    const { recipe, verdict, rows } = await forked(changed, 'mutationRate', 0.3);
    expect(recipe.changes).toEqual([{ generation: 3, key: 'mutationRate', value: 0.3 }, ...changes]);
    expect(verdict).toContain(`its best scored ${rows.at(-1).best.toFixed(2)} tiles`);
  });

  test('on another level gets no comparison of scores', async () => {
    const { verdict } = await forked(changed, 'levelSeed', 5);
    expect(verdict).toMatch(/do not compare\.$/);
    expect(verdict).not.toMatch(/\d\.\d\d/);
  });

  test('of a setting with no effect says so', async () => {
    const { verdict, state } = await forked(changed, 'sigma', 2);
    expect(verdict).toContain('has no effect here. Only CMA-ES uses it.');
    expect(state).toEqual(changed.run.state);
  });

  test('says which run reached the goal sooner', async () => {
    const original = await train(platformer, 80);
    const { verdict, firstSolved } = await forked(original, 'mutationRate', 0.3);
    const gap = firstSolved - original.run.firstSolved;
    expect(verdict).toContain(
      `generation ${firstSolved}, which is ${Math.abs(gap)} generations ${gap < 0 ? 'sooner' : 'later'}`,
    );
  });
});

test('a champion that never trained on its level has not memorised it', () => {
  const { settings } = recipeOf(platformer);
  const headline = (id, since) =>
    verdictOf({ agent: { id, score: 999 }, settings, trials: Array(10).fill({ finished: false }), since }).headline;
  expect([headline(7, 0), headline(500_007, 5), headline(600_007, 5)]).toEqual([
    'Too early to tell.',
    'Too early to tell.',
    'It memorised.',
  ]);
});

test('distances and hops never share a chart', () => {
  const changes = [2, 4].map((generation, index) => ({ generation, key: 'task', value: ['jump', 'run'][index] }));
  const rows = [0, 1, 2, 3, 4].map((generation) => ({ generation }));
  const drawn = (quantity) =>
    rowsMeasuring(quantity, creature.metric, recipeOf(creature, { changes }), rows).map((row) => row.generation);
  expect([drawn('Hops'), drawn('Distance run')]).toEqual([
    [2, 3],
    [0, 1, 4],
  ]);
});
