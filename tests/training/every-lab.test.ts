import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advanceRun, hashRun } from '../../src/core/training/run';
import { anySettings } from '../support/arbitraries';
import { EVOLUTIONS, inPlacePool, train } from '../support/training';

function allFinite(value) {
  if (typeof value === 'number') return Number.isFinite(value);
  if (ArrayBuffer.isView(value)) return value.every(Number.isFinite);
  return typeof value !== 'object' || value === null || Object.values(value).every(allFinite);
}

describe.each(EVOLUTIONS)('$lab', (evolution) => {
  test('the best never falls, and learning raises it', async () => {
    const bests = (await train(evolution, 20)).run.rows.map((row) => row.best);
    expect(bests).toEqual(bests.toSorted((a, b) => a - b));
    expect(bests.at(-1)).toBeGreaterThan(bests[0]);
  });

  test('the hash follows the seed, and not the workers or the order in which they finish', async () => {
    const hash = async (pool, seed = 1) =>
      hashRun((await train(evolution, 3, { seed, set: { population: 67 }, pool })).run);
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
    const { run } = await train(evolution, 3);
    const copy = structuredClone(run);
    const next = async (from) => hashRun((await advanceRun(evolution, inPlacePool(), from)).run);
    expect(await next(run)).toBe(await next(copy));
    expect(hashRun(run)).toBe(hashRun((await train(evolution, 3)).run));
  });

  test('no allowed settings give a NaN or an infinity', async () => {
    await fc.assert(
      fc.asyncProperty(anySettings(evolution.table, 12), fc.nat(), async (set, seed) => {
        const { run } = await train(evolution, 6, { seed, set, pool: inPlacePool(16) });
        expect(allFinite(run)).toBe(true);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
