/** The solver and the explorer. Other people's levels are no part of the project: `LEVELS` names a folder of them. */
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { collectTiles } from '../../src/cli/files/tiles';
import { messageOf } from '../../src/core/input-error';
import { buildLevel, type Layout } from '../../src/core/platform/level';
import { encodeLevel } from '../../src/core/platform/level-code';
import { readLevelFile } from '../../src/core/platform/level-file';
import { UnknownTilesError } from '../../src/core/platform/level-text';
import { findObstacle } from '../../src/core/platform/obstacle';
import { findRemedy } from '../../src/core/platform/remedy';
import { solve } from '../../src/core/platform/solver';
import { preset } from '../../src/core/settings';
import { median } from '../../src/core/statistics';
import type { Pool } from '../../src/core/training/pool';
import { generateLevel } from '../../src/labs/platformer/model/levels/generator';
import { platformer } from '../../src/labs/platformer/task';
import { withPool } from '../../src/workers/node-pool';
import { figure, note } from '../measure';
import { classicRun, train } from './workload';

const SEEDS = [1, 2, 3, 4, 5];
const SECONDS = 10;

const isSolvable = (layout: Layout): boolean => solve(buildLevel(layout)).solvable === true;

export async function solver(): Promise<void> {
  const seeds = Array.from({ length: 1000 }, (_, seed) => seed);
  figure('Generated levels, of 1,000, that the solver finishes', seeds.map(generateLevel).filter(isSolvable).length, {
    least: 1000,
  });
}

/** Seconds to the first finish, or Infinity. */
async function explore(pool: Pool, layout: Layout, seed: number): Promise<number> {
  let run = classicRun(seed, { ...preset(platformer.table, 'explorer'), level: encodeLevel(layout) });
  const began = performance.now();
  for (;;) {
    run = (await train(pool, run, 1)).run;
    const seconds = (performance.now() - began) / 1000;
    if (seconds > SECONDS) return Infinity;
    if (run.state?.firstFinish !== null) return seconds;
  }
}

/** Null without a folder. A file in another legend is read again with `TILES`, which is a value of `--tile`. */
async function importLevels(): Promise<Map<string, Layout> | null> {
  const folder = process.env.LEVELS ?? '../shared/levels';
  if (!existsSync(folder)) {
    note('Skipped: set LEVELS to a folder of level files', '');
    return null;
  }
  const legend = collectTiles(process.env.TILES ?? 'M+OpP=ground');
  const names = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.txt')).sort();
  const layouts = new Map<string, Layout>();
  let withTiles = 0;
  const read = (bytes: Uint8Array): Layout => {
    try {
      return readLevelFile(bytes).layout;
    } catch (error) {
      if (!(error instanceof UnknownTilesError)) throw error;
      withTiles++;
      return readLevelFile(bytes, legend).layout;
    }
  };
  for (const name of names) {
    try {
      layouts.set(name, read(await readFile(join(folder, name))));
    } catch (error) {
      note(name, messageOf(error));
    }
  }
  figure('Files that import', layouts.size, { least: names.length });
  note('Files that need --tile', withTiles);
  return layouts;
}

export async function levelFiles(): Promise<void> {
  await importLevels();
}

export async function realLevels(): Promise<void> {
  const layouts = await importLevels();
  if (!layouts) return;
  const solvable = [...layouts].filter(([, layout]) => isSolvable(layout));
  note('Of them, those that the solver finishes', solvable.length);
  const impossible = [...layouts]
    .filter(([name]) => !solvable.some(([other]) => other === name))
    .map(([, layout]) => buildLevel(layout))
    .filter((level) => solve(level).solvable === false);
  const mended = impossible.filter((level) => findRemedy(level, findObstacle(level)).speeds);
  note('Impossible levels that the offered speeds mend', `${mended.length} of ${impossible.length}`);

  await withPool('platformer', undefined, async (pool) => {
    const all: number[][] = [];
    for (const [name, layout] of solvable) {
      const times: number[] = [];
      for (const seed of SEEDS) times.push(await explore(pool, layout, seed));
      note(name, times.map((seconds) => (seconds < Infinity ? seconds.toFixed(2) : 'none')).join(' '));
      all.push(times);
    }
    const beaten = all.filter((times) => times.filter(Number.isFinite).length >= 4).length;
    figure(`Beaten by the explorer within ${SECONDS} s on 4 of 5 seeds`, beaten, { least: solvable.length });
    note(
      'Runs that finish; their median seconds',
      `${all.flat().filter(Number.isFinite).length} of ${all.flat().length}; ${median(all.flat()).toFixed(2)}`,
    );
  });
}
