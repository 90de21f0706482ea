import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { advanceRun } from '../../src/core/training/loop';
import { anySettings } from '../support/arbitraries';
import { inPlacePool, TASKS, train } from '../support/training';

function allFinite(value) {
  if (typeof value === 'number') return Number.isFinite(value);
  if (ArrayBuffer.isView(value)) return value.every(Number.isFinite);
  return typeof value !== 'object' || value === null || Object.values(value).every(allFinite);
}

describe.each(TASKS)('$lab', (task) => {
  test('the best never falls, and learning raises it', async () => {
    const bests = (await train(task, 20)).run.rows.map((row) => row.best);
    expect(bests).toEqual(bests.toSorted((a, b) => a - b));
    expect(bests.at(-1)).toBeGreaterThan(bests[0]);
  });

  test('the hash follows the seed, and not the workers or the order in which they finish', async () => {
    const hash = async (pool, seed = 1) =>
      hashRun(task, (await train(task, 3, { seed, set: { population: 67 }, pool })).run);
    let calls = 0;
    const unruly = {
      workers: 4,
      async run(lab, makeJob) {
        for (let turns = (++calls * 3) % 5; turns > 0; turns--) await new Promise(setImmediate);
        return inPlacePool().run(lab, makeJob);
      },
    };
    const expected = await hash(inPlacePool(1));
    for (const pool of [inPlacePool(3), inPlacePool(400), unruly]) expect(await hash(pool)).toBe(expected);
    expect(await hash(inPlacePool(1), 2)).not.toBe(expected);
  });

  test('a step leaves the run before it as it was, and a copy of that run goes on alike', async () => {
    const { run } = await train(task, 3);
    const copy = structuredClone(run);
    const next = async (from) => hashRun(task, (await advanceRun(task, inPlacePool(), from)).run);
    expect(await next(run)).toBe(await next(copy));
    expect(hashRun(task, run)).toBe(hashRun(task, (await train(task, 3)).run));
  });

  test('no allowed settings give a NaN or an infinity', async () => {
    await fc.assert(
      fc.asyncProperty(anySettings(task.table, 12), fc.nat(), async (set, seed) => {
        const { run } = await train(task, 6, { seed, set, pool: inPlacePool(16) });
        expect(allFinite(run)).toBe(true);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
