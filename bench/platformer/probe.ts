/** A run in a process of its own, so that its time and memory are nobody else's. */
import { execFile } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { promisify } from 'node:util';
import { withPool } from '../../src/workers/node-pool';
import { classicRun, train } from './workload';

interface Order {
  readonly seed: number;
  readonly population: number;
  readonly generations: number;
  readonly workers: number;
}

export interface Probed {
  readonly generations: number;
  readonly frames: number;
  readonly seconds: number;
  /** The greatest resident size of the process after any generation, workers included. */
  readonly peakBytes: number;
  /** The training thread's heap and array buffers after a collection, with the run still held. */
  readonly liveBytes: number;
}

export async function runProbe(order: Order): Promise<Probed> {
  const args = ['--expose-gc', process.argv[1], '--probe', JSON.stringify(order)];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
}

export async function probe({ seed, population, generations, workers }: Order): Promise<void> {
  await withPool('platformer', workers, async (pool) => {
    const began = performance.now();
    // Sampled, because the system's own peak is inherited from the process that started this one.
    let peakBytes = 0;
    const { run, frames } = await train(pool, classicRun(seed, { population }), generations, () => {
      peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
    });
    const seconds = (performance.now() - began) / 1000;
    // The second collection waits for the first one's buffers to be freed.
    globalThis.gc?.();
    await setTimeout(100);
    globalThis.gc?.();
    // Not `arrayBuffers`, which leaves out those that a worker made and handed over.
    const { heapUsed, external } = process.memoryUsage();
    const probed: Probed = {
      generations: run.generations,
      frames,
      seconds,
      peakBytes,
      liveBytes: heapUsed + external,
    };
    console.log(JSON.stringify(probed));
  });
}
