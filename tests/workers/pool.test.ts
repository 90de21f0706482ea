import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test, vi } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { advanceRun } from '../../src/core/training/loop';
import { newRun } from '../../src/core/training/run';
import { platformer } from '../../src/labs/platformer/task';
import { WorkerPool } from '../../src/workers/pool';
import { folderForTest } from '../support/scratch';
import { recipeOf, train } from '../support/training';

function mortalPool(workers) {
  const folder = folderForTest();
  vi.stubEnv('DEATHS', folder);
  const pool = new WorkerPool(fileURLToPath(new URL('mortal.worker.js', import.meta.url)), workers);
  onTestFinished(() => pool.close());
  const doom = (count) => {
    for (let death = 0; death < count; death++) writeFileSync(join(folder, `${death}`), '');
  };
  return { pool, doom, deathsLeft: () => readdirSync(folder).length };
}

test.each([1, 2])('in a pool of %i, a worker that dies is replaced and its work redone', async (workers) => {
  const { pool, doom, deathsLeft } = mortalPool(workers);
  const { run } = await train(platformer, 2, { pool });
  doom(2);
  const step = await advanceRun(platformer, pool, run);
  expect(deathsLeft()).toBe(0);
  const expected = (await train(platformer, 3)).steps[2];
  expect([hashRun(platformer, step.run), step.frames]).toEqual([hashRun(platformer, expected.run), expected.frames]);
});

test('a job that kills every worker fails, instead of being tried for ever', async () => {
  const { pool, doom, deathsLeft } = mortalPool(1);
  doom(20);
  await expect(train(platformer, 1, { pool, set: { population: 10 } })).rejects.toThrow(/terminated/i);
  expect(deathsLeft()).toBeGreaterThan(0);
});

test('an aborted signal ends the jobs that run and those that wait, and no others', async () => {
  const { pool } = mortalPool(2);
  await pool.load('platformer');
  const controller = new AbortController();
  const endless = { ...platformer, plan: () => ({ jobCount: 9, job: () => ({ endless: true }) }) };
  const step = advanceRun(endless, pool, newRun(recipeOf(platformer)), { signal: controller.signal });
  const behind = train(platformer, 2, { pool });
  controller.abort(new Error('Cancelled'));
  await expect(step).rejects.toThrow('Cancelled');
  expect(hashRun(platformer, (await behind).run)).toBe(hashRun(platformer, (await train(platformer, 2)).run));
});
