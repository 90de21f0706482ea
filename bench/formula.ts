/** What a formula costs, in whole generations on one worker. */
import { loadTask } from '../src/core/lab/lab';
import { defaults } from '../src/core/settings';
import { advanceRun } from '../src/core/training/loop';
import { newRun } from '../src/core/training/run';
import { LABS } from '../src/labs/labs';
import { withPool } from '../src/workers/node-pool';
import { figure, note, processorTime, sideBySide } from './measure';

const SEEDS = [1, 2, 3];
const ROUNDS = 9;

/**
 * Another reward breeds other agents, whose attempts are longer or shorter. So four terms are weighted by 0: each is still
 * counted and worked out, and both sides play the very same frames.
 */
const CASES = [
  {
    lab: 'platformer',
    generations: 60,
    fitness: 'progress - 0 * jumps - 0 * travelled + 0 * sqrt(height) - 0 * airtime',
  },
  { lab: 'creature', generations: 3, fitness: 'progress - 0 * energy - 0 * scraping + 0 * sqrt(height) - 0 * fell' },
];

export async function formula(): Promise<void> {
  for (const { lab, generations, fitness } of CASES) {
    const task = await loadTask(LABS, lab);
    await withPool(lab, 1, async (pool) => {
      const played = new Set<number>();
      const trainUnder = (set: object) => async (): Promise<number> => {
        let frames = 0;
        for (const seed of SEEDS) {
          let run = newRun({ seed, settings: { ...defaults(task.table), ...set }, changes: [] });
          while (run.generations < generations) {
            const step = await advanceRun(task, pool, run);
            run = step.run;
            frames += step.frames;
          }
        }
        if (played.add(frames).size > 1) throw new Error('The two sides played different frames.');
        return SEEDS.length * generations;
      };
      const rates = await sideBySide(
        { usual: trainUnder({}), formula: trainUnder({ fitness }) },
        ROUNDS,
        processorTime,
      );
      note(`${lab}, generations a second of processor time, by default`, rates.usual);
      figure(`${lab}, with a formula of five terms against that`, rates.formula / rates.usual, { least: 0.9 });
    });
  }
}
