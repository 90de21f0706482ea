import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openFolder } from '../../src/cli/sweep/folder';
import { parsePlan } from '../../src/cli/sweep/plan-file';
import { LABS } from '../../src/labs/labs';
import { HAS_SIGNALS, jsonLines, runCommand } from '../support/command';
import { expectRefusal, outcome, PLAN, scratchSweep } from './sweeps';

test.each([
  ['platformer', 'population', 12],
  ['creature', 'population', 10],
  ['aria', 'learner', 'random'],
  ['rpg', 'player', 'magic'],
])('a run of %s is the one that train does', async (lab, key, value) => {
  const sweep = scratchSweep({ lab, generations: 2, seeds: [5], vary: { [key]: [value] } }).start();
  const train = await runCommand(
    'train',
    lab,
    '--seed',
    '5',
    '--generations',
    '2',
    '--set',
    `${key}=${value}`,
    '--json',
  );
  const { summary, lab: _, frames, seconds, ...results } = jsonLines(train.stdout).at(-1);
  expect(results.hash).toHaveLength(32);
  expect(await outcome(sweep)).toMatchObject({
    runs: [{ variant: `${key}=${value}`, varied: { [key]: value }, ...results }],
    summary: { summary: true, runs: 1 },
  });
});

test('a killed sweep goes on with no run lost or doubled, even beside a second one', async () => {
  const plan = { ...PLAN, generations: 20, seeds: 20 };
  const sweep = scratchSweep(plan);
  const killed = sweep.start();
  await killed.firstLine;
  killed.child.kill('SIGKILL');
  const listed = jsonLines((await killed.ended).stdout);
  const held = sweep.files();
  const inodes = held.map((path) => statSync(path).ino);
  expect(held.length).toBeGreaterThanOrEqual(listed.length);
  expect(held.length).toBeLessThan(40);

  const [one, other, clean] = await Promise.all(
    [sweep.start(), sweep.start(), scratchSweep(plan).start('--workers', '1')].map(outcome),
  );
  expect(new Set(clean.runs.map(({ hash }) => hash)).size).toBe(40);
  expect(one.runs).toEqual(clean.runs);
  expect(other.runs).toEqual(clean.runs);
  expect(sweep.files()).toHaveLength(40);
  expect(held.map((path) => statSync(path).ino)).toEqual(inodes);
});

test.runIf(HAS_SIGNALS).each(['SIGINT', 'SIGHUP'])('%s stops at once, and says how far the sweep is', async (name) => {
  const sweep = scratchSweep({ ...PLAN, seeds: 10_000 }).start();
  await sweep.firstLine;
  sweep.child.kill(name);
  const { status, stdout, stderr } = await sweep.ended;
  const lines = jsonLines(stdout);
  expect(status).toBe(1);
  expect(lines.pop()).toMatchObject({ summary: true, runs: lines.length, planned: 20_000 });
  expect(stderr).toMatch(/^Stopped\. .* holds \d+ of 20,000 runs/);
});

test('more seeds and values extend a folder, and damaged runs are done again', async () => {
  const sweep = scratchSweep();
  const { runs } = await outcome(sweep.start());
  const [cut, edited] = sweep.files();
  writeFileSync(cut, readFileSync(cut, 'utf8').slice(0, 99));
  writeFileSync(edited, readFileSync(edited, 'utf8').replaceAll('"succeeded":false', '"succeeded":true'));
  sweep.replan({ ...PLAN, seeds: 3, vary: { mutationRate: [0.9, 0.3, 0.05] } });
  const more = await outcome(sweep.start());
  expect(more.summary).toMatchObject({ runs: 9, held: 2 });
  expect(more.runs).toEqual(expect.arrayContaining(runs));
  for (const path of [cut, edited]) expect(more.stderr).toContain(`${path}: This file is damaged.`);
});

test('a folder takes no other plan, rules or format', async () => {
  const { out } = scratchSweep();
  const open = async (changes: object, rules = {}) =>
    openFolder(out, { ...(await parsePlan(LABS, JSON.stringify({ ...PLAN, ...changes }))), ...rules });
  await open({});
  const path = join(out, 'evolarium-sweep.json');
  const before = readFileSync(path, 'utf8');
  await open({ seeds: 1 });
  await expect(open({ generations: 4 })).rejects.toThrow(/another plan: it has 3 generations.*4 generations/);
  await expect(open({ set: { population: 13 } })).rejects.toThrow(/another plan: it has runs with population=12/);
  await expect(open({ seeds: [2, 3] })).rejects.toThrow(/seed 1, which this plan lacks/);
  await expect(open({ lab: 'creature', vary: {} })).rejects.toThrow(/its lab is platformer/);
  await expect(open({}, { rules: 99 })).rejects.toThrow(/from rules version \d+, .* version 99/);
  expect(readFileSync(path, 'utf8')).toBe(before);

  writeFileSync(path, before.replace('"format":1', '"format":2'));
  await expect(open({})).rejects.toThrow(/format 2/);
  writeFileSync(path, before.slice(0, 50));
  await expect(open({})).rejects.toThrow(/evolarium-sweep.json: This file is damaged/);
});

test('a bad plan makes no folder', async () => {
  const sweep = scratchSweep({ ...PLAN, sedes: 3 });
  await expectRefusal(sweep.start(), /plan.json: A plan has no key "sedes"/);
  expect(existsSync(sweep.out)).toBe(false);
});
