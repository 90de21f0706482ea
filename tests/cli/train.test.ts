import { expect, test } from 'vitest';
import { hashRun } from '../../src/core/format/hash';
import { platformer } from '../../src/labs/platformer/task';
import { HAS_SIGNALS, jsonLines, runCommand, startCommand } from '../support/command';
import { train } from '../support/training';

const TRAIN = ['train', 'platformer'];
const SMALL = [...TRAIN, '--workers', '1', '--set', 'population=6', '--json'];

test.each(['1', '3'])('--json with %s workers gives a line a generation, then the summary', async (workers) => {
  const flags = `--seed 7 --generations 20 --preset classic --set stagnationLimit=1 --workers ${workers} --json`;
  const { status, stdout, stderr } = await runCommand(...TRAIN, ...flags.split(' '));
  const { run, steps } = await train(platformer, 20, { seed: 7, set: { stagnationLimit: 1 } });
  const lines = jsonLines(stdout);
  expect(status).toBe(0);
  expect(lines.pop()).toMatchObject({
    summary: true,
    best: run.rows[19].best,
    firstFinish: run.rows.find((row) => row.finished > 0)?.generation ?? null,
    frames: steps.reduce((sum, step) => sum + step.frames, 0),
    seconds: expect.any(Number),
    hash: hashRun(platformer, run),
  });
  expect(lines).toEqual(
    run.rows.map(({ best, mean, finished, boosted }, generation) => ({
      generation,
      best,
      progress: best,
      mean,
      finished,
      boosted,
    })),
  );
  expect(stderr).toMatch(/\[GEN \d+\] Stagnation detected/);
});

test('with no limit and no seed it runs 100 generations of seed 1, and sums up in words', async () => {
  const { stdout } = await runCommand(...SMALL.slice(0, -1));
  const { run } = await train(platformer, 100, { seed: 1, set: { population: 6 } });
  expect(stdout).toMatch(new RegExp(`^hash +${hashRun(platformer, run)}$`, 'm'));
});

test('--seconds stops after the generation in which the time runs out', async () => {
  const lines = jsonLines((await runCommand(...SMALL, '--seconds', '0.2')).stdout);
  const { seconds, generations } = lines.pop();
  expect(seconds).toBeGreaterThanOrEqual(0.2);
  expect(lines).toHaveLength(generations);
});

// With as many elites as agents a generation has no jobs, so nothing waits on a worker.
test.runIf(HAS_SIGNALS).each([1, 6])('Ctrl-C ends with a summary (%i elites)', async (elites) => {
  const { child, firstLine, ended } = startCommand(...SMALL, '--set', `elites=${elites}`, '--generations', '1000000');
  await firstLine;
  child.kill('SIGINT');
  const { status, stdout } = await ended;
  const lines = jsonLines(stdout);
  const { hash } = lines.pop();
  expect(status).toBe(0);
  expect(hash).toBe(
    hashRun(platformer, (await train(platformer, lines.length, { set: { population: 6, elites } })).run),
  );
});

test('a setting that others overrule gets a note, and the same value twice is no contradiction', async () => {
  const flags = '--generations 1 --set population=6 --set levelSeed=4 --level tests/fixtures/format-1/level.txt';
  const { status, stderr } = await runCommand(...SMALL, ...flags.split(' '));
  expect(status).toBe(0);
  expect(stderr).toContain('levelSeed has no effect here. The run plays a level of your own.');
});
