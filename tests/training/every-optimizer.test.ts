/** Every optimiser on every task. One that is added to either registry is tested with no change here. */
import { describe, expect, test } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { formatSaved, parseSaved } from '../../src/core/format/saved';
import { restoreRun, saveRun } from '../../src/core/format/task-run';
import { OPTIMIZERS } from '../../src/core/optimizers/optimizers';
import { advanceRun } from '../../src/core/training/loop';
import { toJson } from '../../src/core/typed-json';
import { inPlacePool, TASKS, train } from '../support/training';

const throughFile = (task, run) => restoreRun(task, parseSaved(formatSaved(saveRun(task, run))));
const advance = async (task, run, pool = inPlacePool()) => (await advanceRun(task, pool, run)).run;

const topMean = ({ rows }) => Math.max(...rows.map(({ mean }) => mean));

/** Its jobs finish out of order. */
function unrulyPool() {
  let calls = 0;
  return {
    workers: 4,
    async run(lab, makeJob) {
      for (let turns = (++calls * 3) % 5; turns > 0; turns--) await new Promise(setImmediate);
      return inPlacePool().run(lab, makeJob);
    },
  };
}

/** Each generation is reached again from the file of the one before, and no step has changed the run that it began with. */
async function expectResumes(task, steps) {
  for (const [index, { run }] of steps.slice(1).entries()) {
    expect(toJson(await advance(task, throughFile(task, steps[index].run)))).toBe(toJson(run));
  }
}

describe.each(TASKS)('$lab', (task) => {
  const offered = Object.keys(task.table.rows.optimizer.options);
  const small = { population: 7, elites: 1 };
  const runs = {};
  const trained = (optimizer) => (runs[optimizer] ??= train(task, 16, { set: { optimizer } }).then(({ run }) => run));

  test('offers every optimiser that needs nothing special', () => {
    expect(offered).toEqual(
      expect.arrayContaining(Object.keys(OPTIMIZERS).filter((name) => OPTIMIZERS[name].needs !== 'spots')),
    );
  });

  describe.each(offered)('%s', (optimizer) => {
    const novelties = OPTIMIZERS[optimizer].withoutNovelty ? [0] : [0, 0.5];

    test('learns', async () => {
      const run = await trained(optimizer);
      expect(run.state.best.score).toBeGreaterThan(run.rows[0].best);
      // A lucky draw raises the best too, but only learning raises the whole population.
      if (optimizer !== 'random') expect(topMean(run)).toBeGreaterThan(topMean(await trained('random')));
    });

    test.each(novelties)('resumes to the bit as its population changes, with novelty %d', async (novelty) => {
      const changes = [2, 10].map((value, index) => ({ generation: 2 + index, key: 'population', value }));
      const set = { ...small, tournament: 2, optimizer, novelty };
      await expectResumes(task, (await train(task, 5, { set, changes })).steps);
    });

    test('has a hash that follows the seed, and not the workers or the order in which they finish', async () => {
      const set = { optimizer, population: 2 * (task.smallestJob ?? 16) + 3, novelty: novelties.at(-1) };
      const hash = async (pool, seed = 1) => hashRun(task, (await train(task, 3, { seed, set, pool })).run);
      const expected = await hash(inPlacePool(1));
      for (const pool of [inPlacePool(2), unrulyPool()]) expect(await hash(pool)).toBe(expected);
      expect(await hash(inPlacePool(1), 2)).not.toBe(expected);
    });

    test('hands over to every other in mid-run', async () => {
      const { run: before } = await train(task, 2, { set: { ...small, optimizer, novelty: novelties.at(-1) } });
      for (const value of offered.filter((other) => other !== optimizer)) {
        const recipe = { ...before.recipe, changes: [{ generation: 2, key: 'optimizer', value }] };
        const run = await advance(task, { ...before, recipe });
        const recoded = OPTIMIZERS[value].encoding !== OPTIMIZERS[optimizer].encoding;
        expect(run.state.optimizer.name).toBe(value);
        expect(run.log.some(({ text }) => text.includes('starts from new founders'))).toBe(recoded);
        if (!recoded) expect(run.state.best.score).toBeGreaterThanOrEqual(before.state.best.score);
        await expectResumes(task, [{ run }, { run: await advance(task, run) }]);
      }
    });
  });
});
