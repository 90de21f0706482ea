/** What the tests of the sweep commands share. Each test cleans up after itself. */

import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { jsonLines, startCommand } from '../support/command';
import { folderForTest } from '../support/scratch';

export const PLAN = {
  lab: 'platformer',
  generations: 3,
  seeds: 2,
  set: { population: 12 },
  vary: { mutationRate: [0.05, 0.3] },
};

/** Starts a command. `says` resolves once stderr matches. */
export function start(...args: string[]) {
  const command = startCommand(...args);
  onTestFinished(() => void command.child.kill('SIGKILL'));
  let stderr = '';
  command.child.stderr.on('data', (text) => (stderr += text));
  return {
    ...command,
    says: (words: RegExp) => expect.poll(() => stderr, { timeout: 30_000, interval: 10 }).toMatch(words),
  };
}

export function scratchSweep(plan: object = PLAN) {
  const folder = folderForTest();
  const [path, out] = [join(folder, 'plan.json'), join(folder, 'out')];
  const replan = (next: object) => writeFileSync(path, JSON.stringify(next));
  replan(plan);
  return {
    folder,
    out,
    replan,
    start: (...args: string[]) => start('sweep', path, '--out', out, '--json', ...args),
    files: () =>
      readdirSync(join(out, 'runs'))
        .filter((name) => name.endsWith('.json'))
        .map((name) => join(out, 'runs', name))
        .sort(),
  };
}

/** The lines of a sweep that ends well, by seed and then by variant. */
export async function outcome({ ended }: Pick<ReturnType<typeof start>, 'ended'>) {
  const { status, stdout, stderr } = await ended;
  expect(status, stderr).toBe(0);
  const runs = jsonLines(stdout);
  const summary = runs.pop();
  runs.sort((a, b) => a.seed - b.seed || a.variant.localeCompare(b.variant));
  return { runs, summary, stderr };
}

export async function expectRefusal({ ended }: Pick<ReturnType<typeof start>, 'ended'>, words: RegExp) {
  const { status, stdout, stderr } = await ended;
  expect(stderr).toMatch(words);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([status, stdout]).toEqual([2, '']);
  return stderr;
}
