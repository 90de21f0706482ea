import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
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

  test('no allowed settings give a NaN or an infinity', async () => {
    await fc.assert(
      fc.asyncProperty(anySettings(task.table, 6), fc.nat(), async (set, seed) => {
        const { run } = await train(task, 3, { seed, set, pool: inPlacePool(16) });
        expect(allFinite(run)).toBe(true);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});
