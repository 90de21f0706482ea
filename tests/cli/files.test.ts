import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { runCommand, runJson } from '../support/command';
import { folderForFile } from '../support/scratch';

const folder = folderForFile();
const at = (name) => join(folder, name);
const train = (...args) => runJson('train', 'platformer', '--workers', '1', ...args);

let first = [];
beforeAll(async () => {
  first = await train('--generations', '6', '--out', at('six.json'));
});

test('a resumed run goes on with the next generation, to the hash of one long run', async () => {
  const resumed = await train('--resume', at('six.json'), '--generations', '4');
  const whole = await train('--generations', '10');
  expect(resumed.slice(0, -1)).toEqual(whole.slice(6, -1));
  expect(resumed.at(-1).hash).toBe(whole.at(-1).hash);
});

test('--set on a resumed run is recorded as a change', async () => {
  await train('--resume', at('six.json'), '--generations', '1', '--set', 'elites=2', '--out', at('seven.json'));
  const { format, lab, rules, recipe } = JSON.parse(readFileSync(at('seven.json'), 'utf8'));
  expect({ format, lab, rules }).toEqual({ format: 2, lab: 'platformer', rules: 1 });
  expect(recipe.changes).toEqual([{ generation: 6, key: 'elites', value: 2 }]);
});

test('evaluate gives the score that training reported, and ablate what each part adds to it', async () => {
  const { best } = first.at(-1);
  const [line, summary] = await runJson('evaluate', at('six.json'));
  expect(Object.keys(line)).toEqual(['level', 'ending', 'score', 'frames']);
  expect(summary).toEqual({ summary: true, finished: Number(line.ending === 'goal'), total: 1, score: best });
  const parts = await runJson('ablate', at('six.json'));
  expect(parts).toHaveLength(11 + 16);
  for (const { score, loss } of parts) expect(loss).toBe(best - score);
});

test('bad files and flags are refused by name, before any training', async () => {
  writeFileSync(at('huge.json'), '');
  truncateSync(at('huge.json'), 400e6);
  const resume = ['train', 'platformer', '--resume', at('six.json')];
  for (const [args, cause] of [
    [['evaluate', at('none.json')], /none\.json: There is no such file/],
    [['ablate', folder], /It is a folder/],
    [['evaluate', at('huge.json')], /at most 300 MB/],
    [['train', 'platformer', '--out', at('no/such.json')], /no such file or folder/],
    [[...resume, '--seed', '2'], /--seed/],
    [[...resume, '--set', 'hidden=3'], /hidden.*cannot change in mid-run/],
  ]) {
    const { status, stdout, stderr } = await runCommand(...args, '--json');
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(cause);
  }
});
