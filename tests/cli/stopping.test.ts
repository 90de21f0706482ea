import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { drive } from '../../src/cli/train/driver';
import { parseSaved } from '../../src/core/format/saved';
import { COMMAND, HAS_SIGNALS, jsonLines, runJson } from '../support/command';
import { folderForTest } from '../support/scratch';
import { start } from '../sweep/sweeps';

const SMALL = {
  platformer: ['--set', 'population=6', '--workers', '1'],
  creature: ['--set', 'population=4', '--workers', '1'],
  rpg: [],
};

function trainForEver(lab, flags = SMALL[lab]) {
  const folder = folderForTest();
  const out = join(folder, 'run.json');
  return { folder, out, ...start('train', lab, ...flags, '--generations', '1000000', '--json', '--out', out) };
}

/** Runs `code` in every thread of the commands that this test starts, before all else. */
function preload(code) {
  const path = join(folderForTest(), 'preload.cjs');
  writeFileSync(path, code);
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(path)}`);
  onTestFinished(() => void vi.unstubAllEnvs());
}

test.runIf(HAS_SIGNALS).each([
  ['SIGINT', 'platformer'],
  ['SIGTERM', 'creature'],
  ['SIGHUP', 'rpg'],
])('%s saves the run of %s that the summary names, and leaves nothing else', async (name, lab) => {
  const { folder, out, child, firstLine, ended } = trainForEver(lab);
  await firstLine;
  child.kill(name);
  const { status, stdout } = await ended;
  const lines = jsonLines(stdout);
  expect([status, lines.pop().summary, readdirSync(folder)]).toEqual([0, true, ['run.json']]);
  const [resumed, whole] = await Promise.all([
    runJson('train', lab, '--resume', out, '--generations', '1', '--workers', '1'),
    runJson('train', lab, ...SMALL[lab], '--generations', `${lines.length + 1}`),
  ]);
  expect(resumed.at(-1).hash).toBe(whole.at(-1).hash);
});

test('a reader that stops early is no failure, and the run is saved', async () => {
  const { out, child, firstLine, ended } = trainForEver('platformer');
  await firstLine;
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await ended).status).toBe(0);
  expect(parseSaved(readFileSync(out, 'utf8')).generations).toBeGreaterThan(0);
});

test('a run is saved every 10 seconds, and when a step fails', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  let steps = 0;
  const active = {
    async step() {
      if (steps === 7) throw new Error('Broken');
      vi.advanceTimersByTime(4000);
      return { line: { steps: ++steps }, note: '' };
    },
    isEmpty: () => steps === 0,
    save: () => ({ steps }),
  };
  const saved = [];
  const tell = ({ kind, text }) => kind === 'save' && saved.push(JSON.parse(text).steps);
  const reporter = { signal: new AbortController().signal, tell };
  await expect(drive(active, { out: 'run.json' }, reporter)).rejects.toThrow('Broken');
  expect(saved).toEqual([3, 6, 7]);
});

/** Ctrl-C in a generation that never ends, since its worker hangs after this many jobs. */
async function interruptAfter(jobs) {
  preload(`
    let jobs = ${jobs};
    const { parentPort } = require('node:worker_threads');
    const hang = ({ method }) => {
      if (method === 'work' && jobs-- === 0) for (require('node:fs').writeSync(2, 'Busy'); ; );
    };
    const on = parentPort?.on.bind(parentPort);
    if (on) parentPort.on = (name, listener) => on(name, (message) => (hang(message ?? {}), listener(message)));`);
  const { out, child, says, ended } = trainForEver('platformer');
  await says(/Busy/);
  child.kill('SIGINT');
  return { out, ...(await ended) };
}

test.runIf(HAS_SIGNALS)('Ctrl-C does not wait for a generation, and keeps the last whole one', async () => {
  const { out, status, stdout } = await interruptAfter(20);
  const lines = jsonLines(stdout);
  expect([status, lines.pop().generations]).toEqual([0, lines.length]);
  expect(parseSaved(readFileSync(out, 'utf8')).generations).toBe(lines.length);
});

test.runIf(HAS_SIGNALS)('a run with no whole generation is not saved', async () => {
  const { out, status, stderr } = await interruptAfter(0);
  expect([status, existsSync(out)]).toEqual([1, false]);
  expect(stderr).toMatch(/before the first generation/);
});

test.runIf(HAS_SIGNALS)('a second Ctrl-C ends a training that never waits', async () => {
  preload("if (!require('node:worker_threads').isMainThread) for (require('node:fs').writeSync(2, 'Busy'); ; );");
  const { child, says, ended } = trainForEver('aria', []);
  await says(/Busy/);
  child.kill('SIGINT');
  await says(/Ctrl-C again/);
  const pressing = setInterval(() => child.kill('SIGINT'), 50);
  await ended.finally(() => clearInterval(pressing));
  expect(child.signalCode).toBe('SIGINT');
});

test.runIf(HAS_SIGNALS)('a save that does not fit leaves the file as it was', () => {
  preload("process.on('SIGXFSZ', () => null);");
  const folder = folderForTest();
  const out = join(folder, 'run.json');
  writeFileSync(out, 'before');
  const train = [process.execPath, COMMAND, 'train', 'platformer', '--generations', '1', '--out', out];
  expect(() => execFileSync('sh', ['-c', 'ulimit -f 4; exec "$@"', 'sh', ...train], { stdio: 'pipe' })).toThrow(
    /EFBIG/,
  );
  expect([readdirSync(folder), readFileSync(out, 'utf8')]).toEqual([['run.json'], 'before']);
});
