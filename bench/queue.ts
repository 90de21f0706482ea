/** A sweep of one-second runs through the queue, against the same sweep on as many local threads. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { startRedis } from '../tests/support/redis';
import { COMMAND } from './command';
import { figure, note, sideBySide } from './measure';

const RUNS_A_THREAD = 10;
const ROUNDS = 3;

export async function queue(): Promise<void> {
  const threads = availableParallelism();
  const redis = await startRedis();
  const folder = mkdtempSync(join(tmpdir(), 'evolarium-'));
  const plan = join(folder, 'plan.json');
  const seeds = RUNS_A_THREAD * threads;

  /** Timed from outside, so the start-up of the command counts. */
  const sweep = async (...flags: string[]): Promise<number> => {
    const args = [COMMAND, 'sweep', plan, '--out', mkdtempSync(join(folder, 'out-')), ...flags];
    await promisify(execFile)(process.execPath, args);
    return seeds;
  };
  const workersEnded: Promise<unknown>[] = [];
  /** Each sweep gets a new worker, so that its threads are as cold as the local ones. It starts beside the sweep. */
  const queued = async (): Promise<number> => {
    const worker = spawn(process.execPath, [COMMAND, 'worker', '--queue', redis.url], { stdio: 'ignore' });
    workersEnded.push(once(worker, 'close'));
    return sweep('--queue', redis.url).finally(() => worker.kill());
  };

  try {
    // Two rounds of scaling bring a run close to a second on this machine.
    let generations = 100;
    const writePlan = (): void => writeFileSync(plan, JSON.stringify({ lab: 'platformer', generations, seeds }));
    for (let round = 0; round < 2; round++) {
      writePlan();
      const began = performance.now();
      await sweep();
      generations = Math.ceil((generations * 1000 * RUNS_A_THREAD) / (performance.now() - began));
    }
    writePlan();
    const rates = await sideBySide({ local: () => sweep(), queued }, ROUNDS);
    note(`seconds a local run, of ${seeds} runs with ${generations} generations`, threads / rates.local);
    note('runs a second, local', rates.local);
    note('runs a second, through the queue', rates.queued);
    figure('through the queue, as a share of local speed', rates.queued / rates.local, { least: 0.9 });
  } finally {
    await Promise.all(workersEnded);
    await redis.stop();
    rmSync(folder, { recursive: true, force: true });
  }
}
