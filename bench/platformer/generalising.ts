/** Agents on levels that they have never seen. The recipe was tuned on validation levels, with seeds above 100. */

import { fileURLToPath } from 'node:url';
import { readChampion } from '../../src/cli/files/run-file';
import { shippedPath } from '../../src/core/lab/shipped';
import { preset } from '../../src/core/settings';
import { median } from '../../src/core/statistics';
import { type Run, turnOf } from '../../src/core/training/run';
import type { State } from '../../src/core/training/state';
import { LABS } from '../../src/labs/labs';
import type { PlatformerSettings } from '../../src/labs/platformer/model/settings';
import type { PlatformerTypes } from '../../src/labs/platformer/model/types';
import { platformer } from '../../src/labs/platformer/task';
import { tryUnseen } from '../../src/labs/platformer/unseen';
import { withPool } from '../../src/workers/node-pool';
import { figure, note } from '../measure';
import { classicRun, train } from './workload';

const SEEDS = [1, 2, 3, 4, 5];
const SECONDS = 180;

/** The percentage of test levels that the run's champion finishes. */
export function unseen(run: Run<PlatformerTypes>, count: number, set: Partial<PlatformerSettings> = {}): number {
  const { genome } = (run.state as State).best;
  let finished = 0;
  for (const batch of tryUnseen(
    genome,
    { ...turnOf<PlatformerTypes>(run, run.generations - 1).settings, ...set } as PlatformerSettings,
    run.recipe,
    count,
  )) {
    finished += batch.filter(({ ending }) => ending === 'goal').length;
  }
  return (100 * finished) / count;
}

export async function readShipped(name: string): Promise<Run<PlatformerTypes>> {
  const { run } = await readChampion(LABS, fileURLToPath(new URL(`../page/${shippedPath(name)}`, import.meta.url)));
  return run as Run<PlatformerTypes>;
}

export function generalist(): Promise<void> {
  return withPool('platformer', undefined, async (pool) => {
    const shares: number[] = [];
    for (const seed of SEEDS) {
      let run = classicRun(seed, preset(platformer.table, 'generalist'));
      let frames = 0;
      for (const end = performance.now() + 1000 * SECONDS; performance.now() < end; ) {
        const step = await train(pool, run, 1);
        run = step.run;
        frames += step.frames;
      }
      shares.push(unseen(run, 1000));
      note(`Seed ${seed}: ${run.generations} generations, ${Math.round(frames / 1e6)} M frames`, `${shares.at(-1)}%`);
    }
    figure(`Per cent of 1,000 unseen levels finished after ${SECONDS} s, median`, median(shares), { least: 95 });
  });
}

export function unseenLevels(): Promise<void> {
  return withPool('platformer', undefined, async (pool) => {
    const shares: number[] = [];
    for (let seed = 1; seed <= 20; seed++) shares.push(unseen((await train(pool, classicRun(seed), 100)).run, 1000));
    note(
      'classic, 100 generations, per cent of 1,000 unseen: median; most of 20',
      `${median(shares)}; ${Math.max(...shares)}`,
    );
    figure('The shipped generalist, per cent of 10,000 unseen', unseen(await readShipped('generalist'), 10_000), {
      least: 99,
    });
  });
}
