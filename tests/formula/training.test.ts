/** What a formula changes in a run, and what it must not. */
import { expect, test } from 'vitest';
import { studyOf } from '../../src/cli/report/study';
import { parsePlan } from '../../src/cli/sweep/plan-file';
import { specsOf } from '../../src/core/experiment/plan';
import { carryOut } from '../../src/core/experiment/result';
import { hashRun } from '../../src/core/format/hash';
import { restoreRun, saveRun } from '../../src/core/format/task-run';
import { trialsOf, without } from '../../src/core/training/champion';
import { forkRun } from '../../src/core/training/fork';
import { forkVerdict } from '../../src/core/training/fork-verdict';
import { advanceRun } from '../../src/core/training/loop';
import { turnOf } from '../../src/core/training/run';
import { lineOf, summariseRun } from '../../src/core/training/summary';
import { creature } from '../../src/labs/creature/task';
import { LABS } from '../../src/labs/labs';
import { platformer } from '../../src/labs/platformer/task';
import { formatLink, parseLink, parseRoute } from '../../src/persistence/link';
import { inPlacePool, recipeOf, TASKS, train } from '../support/training';

const WILD = 'seconds > 3 && distance > 1 ? 1e15 * 1e15 : -distance / (seconds - 1)';

test.each(
  TASKS.flatMap((task) => Object.keys(task.table.rows.optimizer.options).map((name) => [task.lab, name, task])),
)('%s under %s stays finite, and is saved whole, under a wild formula', async (_, optimizer, task) => {
  const changes = [{ generation: 2, key: 'fitness', value: WILD }];
  const { run, steps } = await train(task, 4, { set: { optimizer, population: 8, hidden: 2 }, changes });
  for (const { row } of steps) expect([row.best, row.mean, lineOf(row).progress].every(Number.isFinite)).toBe(true);
  expect(restoreRun(task, structuredClone(saveRun(task, run)))).toEqual(run);
});

test.each(TASKS)(
  '$lab: a change voids kept scores, and progress is what the best scores by the own rule',
  async (task) => {
    const changes = [{ generation: 3, key: 'fitness', value: '-progress - 1000' }];
    const { run, steps } = await train(task, 5, { set: { population: 12 }, changes });
    const lines = steps.map(({ row }) => lineOf(row));
    expect(lines[2].progress).toBe(lines[2].best);
    expect(lines[3].best).toBe(-lines[3].progress - 1000);
    expect(Math.max(...steps[3].run.state.population.scores)).toBeLessThan(-900);

    const turn = turnOf(run, 4);
    const own = { ...turn, settings: { ...turn.settings, fitness: 'progress' } };
    const { best } = run.state;
    expect(summariseRun(task, run)).toMatchObject({ best: best.score, progress: trialsOf(task, best, own)[0].score });
    expect(without(task, best, [], turn)).toEqual(best);
    expect(without(task, best, [], own)).not.toHaveProperty('progress');
  },
);

test.each(TASKS)('$lab: two formulas have two hashes, even with the same scores', async (task) => {
  const hashOf = async (fitness) => hashRun(task, (await train(task, 1, { set: { population: 4, fitness } })).run);
  expect(await hashOf('progress + 0')).not.toBe(await hashOf('progress'));
});

test('success is judged by progress', async () => {
  const inflated = await train(creature, 1, { set: { fitness: '1000', population: 4 } });
  expect(inflated.run.firstSolved).toBeNull();
  const usual = await train(platformer, 25);
  expect(usual.run.firstSolved).not.toBeNull();
  expect((await train(platformer, 25, { set: { fitness: 'progress - 1000' } })).run.firstSolved).toBe(
    usual.run.firstSolved,
  );

  // Others still finish, but not the one that the formula puts first.
  const { recipe } = usual.run;
  const changes = [{ generation: 25, key: 'fitness', value: '-progress' }];
  const { row, run } = await advanceRun(platformer, inPlacePool(), { ...usual.run, recipe: { ...recipe, changes } });
  expect(row.finished).toBeGreaterThan(0);
  expect(platformer.metric.solves(row, turnOf(run, 25).settings)).toBe(false);
});

test('on fresh levels, the best has the mean progress of its validation', async () => {
  const set = { population: 10, levelsPerGeneration: 2, validationLevels: 5, fitness: '2 * progress' };
  for (const { run } of (await train(platformer, 3, { set })).steps) {
    const { best, progress } = summariseRun(platformer, run);
    expect(best).toBe(2 * progress);
  }
});

test('a link carries any formula, from the start and in mid-run', () => {
  const fitness = 'goal && !hole ? max(distance, 1) + 1e+3 : distance / 2 == 1';
  const recipe = recipeOf(platformer, { set: { fitness }, changes: [{ generation: 3, key: 'fitness', value: WILD }] });
  const { hash } = new URL(`https://example.org/${formatLink(platformer, recipe)}`);
  expect(parseLink(platformer, parseRoute(hash).query).recipe).toEqual(recipe);
});

test('a fork to another formula is compared by progress', async () => {
  const { run, steps } = await train(platformer, 3, { set: { population: 10 } });
  const fork = forkRun(platformer, run, steps[0].run, { key: 'fitness', value: '1000 * progress' });
  const next = await advanceRun(platformer, inPlacePool(), fork);
  const made = `made ${next.row.progress.toFixed(2)} tiles, and the original's ${steps[1].row.best.toFixed(2)} tiles`;
  expect(forkVerdict(platformer, next.run)).toContain(made);
});

test('a sweep is compared by progress if it varies the formula, and in points if it shares one', async () => {
  const study = async (given) => {
    const plan = await parsePlan(LABS, JSON.stringify({ lab: 'platformer', generations: 2, seeds: 2, ...given }));
    return studyOf(plan, await Promise.all(specsOf(plan).map((spec) => carryOut(platformer, spec))));
  };
  const varied = await study({ set: { population: 10 }, vary: { fitness: ['progress', '1024 * progress'] } });
  const [own, scaled] = varied.comparisons[0].standings;
  expect(scaled.values).toEqual(own.values);
  expect([varied.measure, varied.comparisons[0].sameScale]).toEqual(["Progress of each run's best, in tiles", true]);

  const shared = await study({ set: { fitness: '1024 * progress' }, vary: { population: [10] } });
  expect(shared.comparisons[0].standings[0].values).toEqual(own.values.map((value) => 1024 * value));
  expect(shared.measure).toBe('Best score of each run, in points');
});
