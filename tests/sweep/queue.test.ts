import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createServer } from 'node:tls';
import { type Job, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import which from 'which';
import { QUEUE_NAME, QUEUE_PREFIX } from '../../src/cli/queue/jobs';
import { RunSender } from '../../src/cli/queue/send-runs';
import { parsePlan } from '../../src/cli/sweep/plan-file';
import { SweepTracker } from '../../src/cli/sweep/tracker';
import { LABS } from '../../src/labs/labs';
import { HAS_SIGNALS } from '../support/command';
import { freePort, startRedis } from '../support/redis';
import { expectRefusal, outcome, PLAN, scratchSweep, start } from './sweeps';

/** Each run lasts long enough to be killed in. */
const SLOW = { ...PLAN, generations: 150, set: { population: 60 } };

async function redis(options = {}) {
  const server = await startRedis(options);
  onTestFinished(server.stop);
  return server;
}

async function keysOf(url: string) {
  const client = new Redis(url);
  return client.keys('*').finally(() => client.disconnect());
}

const startWorker = (url: string) => start('worker', '--queue', url, '--workers', '1');

test('BullMQ loads only when asked for, and an unreachable queue is refused without its password', async () => {
  const sweep = scratchSweep();
  const spy = join(sweep.folder, 'spy.cjs');
  writeFileSync(
    spy,
    "process.on('exit', () => console.error(Object.keys(require.cache).join().match(/bullmq|ioredis/)?.[0]))",
  );
  vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(spy)}`);
  onTestFinished(() => void vi.unstubAllEnvs());

  const url = `redis://:hush@127.0.0.1:${await freePort()}`;
  const said = await Promise.all([
    expectRefusal(sweep.start('--queue', url), /Cannot reach the queue at 127.0.0.1:\d+: the connection was refused/),
    expectRefusal(startWorker(url.replace('redis', 'http')), /--queue must be a URL such as/),
  ]);
  expect(said[0]).toMatch(/^(bullmq|ioredis)$/m);
  expect(said.join()).not.toContain('hush');
  expect(existsSync(sweep.out)).toBe(false);
  expect((await outcome(sweep.start())).stderr).toMatch(/^(undefined\n)+$/);
});

test('rediss:// sends the name of its host, and no IP address', async () => {
  const names = [];
  // The name comes before the certificate, so the server needs none.
  const SNICallback = (name, answer) => answer(new Error(`${names.push(name)}`));
  const server = createServer({ SNICallback }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  for (const host of ['127.0.0.1', 'localhost']) {
    await expect(RunSender.open(`rediss://${host}:${server.address().port}`)).rejects.toThrow(/Cannot reach/);
  }
  expect(names).toEqual(['localhost']);
});

const HAS_REDIS = process.env.CI || which.sync('redis-server', { nothrow: true });

describe.runIf(HAS_SIGNALS && HAS_REDIS)('through a queue', () => {
  test('two sweeps get their local results, though one of two workers is killed in mid-run', async () => {
    const { url } = await redis();
    const [doomed, survivor] = [startWorker(url), startWorker(url)];
    await Promise.all([doomed.says(/Taking runs/), survivor.says(/Taking runs/)]);
    const plans = [SLOW, { lab: 'rpg', generations: 5, seeds: 2 }];
    const first = scratchSweep(plans[0]).start('--queue', url);
    await doomed.says(/Started/);
    doomed.child.kill('SIGKILL');
    expect((await doomed.ended).stderr).not.toMatch(/Finished/);

    const sweeps = [
      first,
      scratchSweep(plans[1]).start('--queue', url),
      ...plans.map((plan) => scratchSweep(plan).start()),
    ];
    const runs = (await Promise.all(sweeps.map(outcome))).map((each) => each.runs);
    expect(runs.map(({ length }) => length)).toEqual([4, 2, 4, 2]);
    expect(runs.slice(0, 2)).toEqual(runs.slice(2));

    survivor.child.kill('SIGTERM');
    const { status, stderr } = await survivor.ended;
    expect([status, stderr.match(/Finished/g)?.length]).toEqual([0, 6]);
    expect(await keysOf(url)).toEqual([]);
  });

  test('a sweep says that it waits, and once killed goes on with no run done twice', async () => {
    const { url } = await redis();
    const sweep = scratchSweep();
    const killed = sweep.start('--queue', url);
    await killed.says(/Waiting for a worker/);
    killed.child.kill('SIGKILL');
    const worker = startWorker(url);
    await worker.says(/Finished/);
    expect((await outcome(sweep.start('--queue', url))).runs).toHaveLength(4);
    worker.child.kill('SIGINT');
    expect((await worker.ended).stderr.match(/Started/g)).toHaveLength(4);
  });

  test('a sweep and its worker outlive a server that restarts empty, and a worker hands back its run', async () => {
    const { url, port, stop } = await redis();
    const worker = startWorker(url);
    const sweep = scratchSweep({ ...SLOW, seeds: 100 }).start('--queue', url);
    await worker.says(/Started/);
    await stop();
    await Promise.all([sweep.says(/Lost the queue/), worker.says(/Lost the queue/)]);
    await redis({ port });
    await Promise.all([sweep.says(/The queue is back/), worker.says(/The queue is back/)]);
    expect(JSON.parse(await sweep.firstLine)).toHaveProperty('hash');
    sweep.child.kill('SIGINT');
    expect((await sweep.ended).status).toBe(1);

    const endless = scratchSweep({ ...PLAN, generations: 1e9, seeds: [77], vary: {} }).start('--queue', url);
    await worker.says(/Started .*seed 77/);
    worker.child.kill('SIGINT');
    expect(await worker.ended).toMatchObject({ status: 0, stderr: expect.stringMatching(/Handed back .*seed 77/) });
    endless.child.kill('SIGINT');
    await endless.ended;
    expect((await keysOf(url)).join()).not.toMatch(/:wait|:active|-77/);
  });

  test('a run outlasts a stall of the server, and once its sweep has ended it is not queued again', async () => {
    const { url, stall } = await redis();
    const worker = start('worker', '--queue', url, '--workers', '2');
    const sweep = scratchSweep({ ...PLAN, generations: 1e9, seeds: 1, vary: {} }).start('--queue', url);
    await worker.says(/Started/);
    await stall(5000);
    // Long enough for a lost lock to be noticed, and for the free thread to take the run.
    await sleep(3500);
    sweep.child.kill('SIGINT');
    await sweep.ended;
    worker.child.kill('SIGHUP');
    const { status, stderr } = await worker.ended;
    expect([status, stderr.match(/Started|Handed back/g)]).toEqual([0, ['Started', 'Handed back']]);
    expect(await keysOf(url)).toEqual([]);
  });

  test('a sweep names a broken worker, and goes on with the other', async () => {
    const { url } = await redis();
    const sweep = scratchSweep();
    const fault = join(sweep.folder, 'fault.cjs');
    writeFileSync(fault, "if (!require('node:worker_threads').isMainThread) throw new Error('No threads here');");
    vi.stubEnv('NODE_OPTIONS', `--require ${JSON.stringify(fault)}`);
    const broken = startWorker(url);
    vi.unstubAllEnvs();
    const sound = startWorker(url);
    await Promise.all([broken.says(/Taking runs/), sound.says(/Taking runs/)]);
    // It is still listed, so the sweep waits for it.
    sound.child.kill('SIGSTOP');
    const running = sweep.start('--queue', url);
    await broken.says(/(Failed at.*){6}/s);
    sound.child.kill('SIGCONT');
    const { runs, stderr } = await outcome(running);
    expect(runs).toHaveLength(4);
    expect(stderr.match(/\(process \d+\) failed at/g)).toEqual([`(process ${broken.child.pid}) failed at`]);
  });

  test('a sweep says that it waits when its only worker dies in mid-run', async () => {
    const { url } = await redis();
    const worker = startWorker(url);
    await worker.says(/Taking runs/);
    const sweep = scratchSweep({ ...PLAN, generations: 1e9 }).start('--queue', url);
    await worker.says(/Started/);
    worker.child.kill('SIGKILL');
    await sweep.says(/Waiting for a worker/);
  });

  test('a worker refuses other rules, and the sweep says so', async () => {
    const { url } = await redis();
    startWorker(url);
    const plan = { ...(await parsePlan(LABS, JSON.stringify(PLAN))), rules: 99 };
    const sender = await RunSender.open(url);
    onTestFinished(() => sender.close());
    const sweep = sender.sweep(new SweepTracker(scratchSweep().out, plan, true), new AbortController().signal);
    await expect(sweep).rejects.toThrow(
      /refused the run of .* rules version 99 of platformer, and the worker has version/,
    );
  });

  test('a sweep keeps no answer that is not a result', async () => {
    const { url, port } = await redis();
    const answer = async ({ id }: Job) => ({ key: id, result: { best: 1 } });
    const impostor = new Worker(QUEUE_NAME, answer, { connection: { host: '127.0.0.1', port }, prefix: QUEUE_PREFIX });
    onTestFinished(() => impostor.close());
    const sweep = scratchSweep();
    expect(await sweep.start('--queue', url).ended).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/no valid result/),
    });
    expect(sweep.files()).toEqual([]);
  });

  test('a password is used, and never printed', async () => {
    const { port } = await redis({ password: 'hush/1' });
    const open = (user: string) => RunSender.open(`redis://${user}127.0.0.1:${port}`);
    await expect(open('')).rejects.toThrow(/it wants a password/);
    await expect(open(':hush@')).rejects.toThrow(/^(?!.*hush).*refused the user name or the password/);
    await startWorker(`redis://:hush%2F1@127.0.0.1:${port}/3`).says(/^Taking runs from the queue at 127.0.0.1:\d+,/);
  });
});
