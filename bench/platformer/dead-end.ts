/** Does novelty get out of a dead end that needs a step back? */
import { readFileSync } from 'node:fs';
import { OPTIMIZERS } from '../../src/core/optimizers/optimizers';
import { encodeLevel } from '../../src/core/platform/level-code';
import { parseLevel } from '../../src/core/platform/level-text';
import type { Settings } from '../../src/core/settings';
import { median } from '../../src/core/statistics';
import type { Pool } from '../../src/core/training/pool';
import { TRAPPED } from '../../src/labs/platformer/experiments';
import { withPool } from '../../src/workers/node-pool';
import { figure, note } from '../measure';
import { classicRun, train } from './workload';

const GENERATIONS = 150;
const SEEDS = 10;

export async function deadEnd(): Promise<void> {
  const level = encodeLevel(parseLevel(readFileSync('tests/fixtures/levels/dead-end.txt', 'utf8')).layout);
  await withPool('platformer', undefined, async (pool) => {
    const finished = await finishes(pool, 'dead-end.txt', { ...TRAPPED, level, novelty: 1 });
    figure(`Runs that finish within ${GENERATIONS} generations`, finished, { least: 9 });
    await finishes(pool, 'dead-end.txt', { ...TRAPPED, level, novelty: 0 });
    for (const [optimizer, { withoutNovelty }] of Object.entries(OPTIMIZERS)) {
      if (withoutNovelty) continue;
      for (const novelty of [1, 0]) await finishes(pool, `The trap, ${optimizer}`, { ...TRAPPED, optimizer, novelty });
    }
  });
}

/** How many seeds finish. */
async function finishes(pool: Pool, name: string, settings: Settings): Promise<number> {
  const firsts: number[] = [];
  for (let seed = 1; seed <= SEEDS; seed++) {
    let run = classicRun(seed, settings);
    while (run.generations < GENERATIONS && run.firstSolved === null) run = (await train(pool, run, 1)).run;
    firsts.push(run.firstSolved ?? Infinity);
  }
  const count = firsts.filter(Number.isFinite).length;
  const middle =
    count > SEEDS / 2 ? `, median generation ${median(firsts.map((first) => Math.min(first, GENERATIONS)))}` : '';
  note(`${name}, novelty=${settings.novelty}`, `${count} of ${SEEDS} finish${middle}`);
  return count;
}
