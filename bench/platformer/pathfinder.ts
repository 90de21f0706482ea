/**
 * One network on levels that other people made. In each maker's folder under `LEVELS`, every second file by name is of the
 * report half. The recipe was judged on the others, and on validation levels.
 */
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buildLevel, type Level } from '../../src/core/platform/level';
import { parseLevel } from '../../src/core/platform/level-text';
import { solve } from '../../src/core/platform/solver';
import { preset } from '../../src/core/settings';
import { median } from '../../src/core/statistics';
import type { Run } from '../../src/core/training/run';
import type { State } from '../../src/core/training/state';
import { Kernel } from '../../src/labs/platformer/kernel/kernel';
import type { PlatformerTypes } from '../../src/labs/platformer/model/types';
import { platformer } from '../../src/labs/platformer/task';
import { withPool } from '../../src/workers/node-pool';
import { figure, note, processorTime } from '../measure';
import { readShipped, unseen } from './generalising';
import { classicRun, train } from './workload';

const MAKERS = ['mario-ai', 'vglc'];
const SEEDS = [1, 2, 3];
/** Five minutes on two cores. */
const PROCESSOR_SECONDS = 600;

/** Those that the solver finishes. Null without the folder. */
async function reportHalf(): Promise<Level[] | null> {
  const folder = process.env.LEVELS ?? '../shared/levels';
  if (!existsSync(folder)) {
    note('Skipped: set LEVELS to a folder of level files', '');
    return null;
  }
  const levels: Level[] = [];
  for (const maker of MAKERS) {
    const names = (await readdir(join(folder, maker))).filter((name) => name.endsWith('.txt')).sort();
    for (const name of names.filter((_, index) => index % 2 === 1)) {
      levels.push(buildLevel(parseLevel(await readFile(join(folder, maker, name), 'utf8')).layout));
    }
  }
  const finishable = levels.filter((level) => solve(level).solvable === true);
  note('Levels of the report half; those that the solver finishes', `${levels.length}; ${finishable.length}`);
  return finishable;
}

/** The percentage that the run's champion finishes. */
function finished(name: string, { state, recipe }: Run<PlatformerTypes>, levels: readonly Level[]): number {
  const endings = new Kernel()
    .results((state as State).best.genome, levels, recipe.settings)
    .map(({ ending }) => ending);
  const count = (wanted: string): number => endings.filter((ending) => ending === wanted).length;
  note(`${name}: goal; enemy; hole; timeout`, ['goal', 'enemy', 'hole', 'timeout'].map(count).join('; '));
  return (100 * count('goal')) / levels.length;
}

export async function shippedPathfinder(): Promise<void> {
  const run = await readShipped('pathfinder');
  figure('Per cent of 1,000 rugged test levels', unseen(run, 1000), { least: 85 });
  figure('Per cent of 1,000 classic test levels', unseen(run, 1000, { levelStyle: 'classic' }), { least: 95 });
  const levels = await reportHalf();
  if (!levels) return;
  figure('The pathfinder, per cent of them', finished('pathfinder', run, levels), { least: 65 });
  note('The generalist, per cent of them', finished('generalist', await readShipped('generalist'), levels));
}

export async function pathfinderPreset(): Promise<void> {
  const levels = await reportHalf();
  if (!levels) return;
  await withPool('platformer', undefined, async (pool) => {
    const shares: number[] = [];
    for (const seed of SEEDS) {
      let run = classicRun(seed, preset(platformer.table, 'pathfinder'));
      const end = processorTime() + 1000 * PROCESSOR_SECONDS;
      while (processorTime() < end) run = (await train(pool, run, 1)).run;
      shares.push(finished(`Seed ${seed}, ${run.generations} generations`, run, levels));
    }
    figure(`Per cent of them after ${PROCESSOR_SECONDS} s of processor time, median`, median(shares), { least: 35 });
  });
}
