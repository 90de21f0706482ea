import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseSaved } from '../../src/core/format/saved';
import { restoreRun } from '../../src/core/format/task-run';
import { shippedPath } from '../../src/core/lab/shipped';
import { preset, withSettings } from '../../src/core/settings';
import { mean } from '../../src/core/statistics';
import { trialsOf } from '../../src/core/training/champion';
import { turnOf } from '../../src/core/training/run';
import { loadTask, SHIPPED_RUNS } from '../support/labs';
import { train } from '../support/training';

test('the registry names each file once', () => {
  const files = readdirSync('public/runs').map((file) => `runs/${file}`);
  expect(SHIPPED_RUNS.map(({ name }) => shippedPath(name)).sort()).toEqual(files.sort());
});

test.each(SHIPPED_RUNS)('$name scores what its file says, and comes from its arguments', async (shipped) => {
  const task = await loadTask(shipped.lab);
  const run = restoreRun(task, parseSaved(readFileSync(`public/${shippedPath(shipped.name)}`, 'utf8')));
  const champion = run.state.best;
  const scores = trialsOf(task, champion, turnOf(run, run.generations - 1)).map(({ score }) => score);
  expect(mean(scores), 'After a change to the rules, run npm run champions').toBe(champion.score);

  const flag = (name) => shipped.train.match(`--${name} (\\S+)`)[1];
  const changed = [...shipped.train.matchAll(/--set (\w+)=(\S+)/g)].map(([, key, value]) => [key, value]);
  const set = withSettings(task.table, preset(task.table, flag('preset')), changed);
  const again = await train(task, Math.max(run.rows[1].generation + 1, 3), { seed: +flag('seed'), set });
  expect([run.generations, run.recipe]).toEqual([+flag('generations'), again.run.recipe]);
  // A long run's rows are thinned.
  expect(again.run.rows).toEqual(expect.arrayContaining(run.rows.slice(0, 2)));
});
