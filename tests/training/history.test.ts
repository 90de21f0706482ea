import { expect, test } from 'vitest';
import { MAX_ROWS, withLogLines, withRows } from '../../src/core/training/history';
import { advanceRun } from '../../src/core/training/loop';
import { toJson } from '../../src/core/typed-json';
import { platformer } from '../../src/labs/platformer/task';
import { inPlacePool, train } from '../support/training';

const range = (from, count) => Array.from({ length: count }, (_, i) => ({ generation: from + i, text: 'A line' }));

test('rows are thinned evenly, alike in any batches, and keep the first and the latest', () => {
  let rows = [];
  for (let from = 0; from < 70_000; from += 700) {
    rows = withRows(rows, range(from, 700));
    expect(rows.length).toBeLessThanOrEqual(MAX_ROWS + 1);
    expect([rows[0].generation, rows.at(-1).generation]).toEqual([0, from + 699]);
  }
  expect(rows.length).toBeGreaterThanOrEqual(MAX_ROWS / 2);
  expect(rows).toEqual(withRows([], range(0, 70_000)));
});

test('the log keeps only its latest lines', () => {
  expect(withLogLines(range(0, 150), range(150, 150))).toEqual(range(100, 200));
});

test('a run is no larger after 6,000 generations than after 2,000', async () => {
  let { run } = await train(platformer, 1, { set: { population: 2, elites: 1, tournament: 1, hidden: 1 } });
  const sizeAt = async (generations) => {
    while (run.generations < generations) run = (await advanceRun(platformer, inPlacePool(), run)).run;
    return toJson(run).length;
  };
  const early = await sizeAt(2000);
  expect(await sizeAt(6000)).toBeLessThan(1.2 * early);
});
