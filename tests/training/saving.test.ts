import { describe, expect, test } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { checkFileSize, formatSaved, MAX_FILE_BYTES, parseSaved } from '../../src/core/format/saved';
import { restoreRun, saveRun } from '../../src/core/format/task-run';
import { InputError } from '../../src/core/input-error';
import { trialsOf } from '../../src/core/training/champion';
import { advanceRun } from '../../src/core/training/loop';
import { turnOf } from '../../src/core/training/run';
import { fromJson, toJson } from '../../src/core/typed-json';
import { platformer } from '../../src/labs/platformer/task';
import { inPlacePool, TASKS, train } from '../support/training';

const throughFile = (task, run) => restoreRun(task, parseSaved(formatSaved(saveRun(task, run))));

describe.each(TASKS)('$lab', (task) => {
  test('N generations, a file, and M more equal N + M, with history, counters and ids', async () => {
    const changes = [3, 7].map((generation) => ({ generation, key: 'population', value: 20 + generation }));
    let run = throughFile(task, (await train(task, 5, { changes })).run);
    while (run.generations < 10) run = (await advanceRun(task, inPlacePool(), run)).run;
    expect(toJson(run)).toBe(toJson((await train(task, 10, { changes })).run));
  });

  test('the saved champion scores what the run reported', async () => {
    const run = throughFile(task, (await train(task, 6)).run);
    const [trial] = trialsOf(task, run.state.best, turnOf(run, 5));
    expect(trial.score).toBe(Math.max(...run.rows.map((row) => row.best)));
  });
});

test('without elites, the champion is still the best that was seen', async () => {
  const { run } = await train(platformer, 12, { set: { elites: 0, population: 10, mutationRate: 1 } });
  const best = Math.max(...run.rows.map((row) => row.best));
  expect(run.rows.at(-1).best).toBeLessThan(best);
  expect(trialsOf(platformer, run.state.best, turnOf(run, 11))[0].score).toBe(best);
});

test('weights survive bit for bit, also in a view of a larger array', () => {
  const weights = Float64Array.of(9, -0, 5e-324, 0.1 + 0.2, -1.7976931348623157e308).subarray(1);
  expect([...fromJson(toJson({ weights })).weights]).toEqual([...weights]);
});

describe('a file', async () => {
  const saved = saveRun(platformer, (await train(platformer, 2, { set: { population: 6 } })).run);
  const text = formatSaved(saved);
  const open = (text) => restoreRun(platformer, parseSaved(text));

  test('opens after another tool has indented it and sorted its keys', () => {
    const sort = (_key, item) =>
      item?.constructor === Object
        ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? 1 : -1)))
        : item;
    expect(open(JSON.stringify(JSON.parse(text), sort, 2).replaceAll('\n', '\r\n'))).toEqual(open(text));
  });

  test.each([
    ['', /empty/],
    ['generation,best\n', /not an Evolarium run/],
    ['{"name": "x"}', /not an Evolarium run/],
    ['null', /not an Evolarium run/],
    [text.slice(0, text.length / 2), /damaged.*cut short/],
    [text.replace('"seed":1', '"seed":2'), /damaged.*checksum/],
    [text.replace(/(\$f64":".{20})./, (all, head) => head + (all.endsWith('A') ? 'B' : 'A')), /damaged.*checksum/],
    [text.replace('"format":2', '"format":99'), /format 99/],
    [formatSaved({ ...saved, rules: 7 }), /rules version 7/],
    [formatSaved({ ...saved, lab: 'pinball' }), /lab "pinball"/],
  ])('is refused with its cause (%#)', (bad, cause) => {
    expect(() => open(bad)).toThrow(InputError);
    expect(() => open(bad)).toThrow(cause);
  });

  test('is refused past the limit of size', () => {
    expect(() => checkFileSize(MAX_FILE_BYTES)).not.toThrow();
    expect(() => checkFileSize(MAX_FILE_BYTES + 1)).toThrow(/at most 300 MB/);
  });
});

test('a saved run that lacks a setting opens with its default', async () => {
  const { run } = await train(platformer, 2, { set: { population: 10 } });
  const { crossover, ...settings } = run.recipe.settings;
  const restored = restoreRun(platformer, saveRun(platformer, { ...run, recipe: { ...run.recipe, settings } }));
  expect(restored.recipe).toEqual(run.recipe);
  expect(hashRun(platformer, restored)).toBe(hashRun(platformer, run));
});
