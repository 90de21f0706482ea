/** A module's task on the worker pool, through the command. */
import { fileURLToPath } from 'node:url';
import { median, sum } from '../../src/core/statistics';
import { COMMAND, trainWith } from '../command';
import { figure, note } from '../measure';

/** The bench runs from `dist/bench`. */
const TASK = fileURLToPath(new URL('../../bench/library/slow-task.js', import.meta.url));
const STEPS = 100;

export async function moduleWorkers(): Promise<void> {
  const episodesASecond = async (seed: number, workers: number): Promise<number> => {
    const { frames, seconds } = await trainWith(COMMAND, { lab: TASK, seed, generations: 25, workers });
    return frames / STEPS / seconds;
  };
  const together: number[] = [];
  const apart: number[] = [];
  for (const seed of [1, 2, 3]) {
    together.push(await episodesASecond(seed, 2));
    apart.push(sum(await Promise.all([1, 1].map((workers) => episodesASecond(seed, workers)))));
  }
  note('An episode on one worker', `${(2000 / median(apart)).toFixed(2)} ms`);
  note('Two workers, default settings, episodes a second', median(together));
  note('Two one-worker runs at once, in all', median(apart));
  figure('Two workers against two runs', median(together.map((rate, i) => rate / apart[i])), { least: 0.8 });
}
