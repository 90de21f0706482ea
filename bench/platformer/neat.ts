/** Whole generations of graphs, against those of vectors. */
import { withPool } from '../../src/workers/node-pool';
import { figure, millions, sideBySide } from '../measure';
import { classicRun, train } from './workload';

const SEEDS = [1, 2, 3];
/** The length of a default run. Graphs grow all the while. */
const GENERATIONS = 100;
const ROUNDS = 3;

export async function neat(): Promise<void> {
  await withPool('platformer', 1, async (pool) => {
    const contender = (optimizer: string) => async (): Promise<number> => {
      let frames = 0;
      for (const seed of SEEDS) {
        frames += (await train(pool, classicRun(seed, { optimizer, population: 1000 }), GENERATIONS)).frames;
      }
      return frames;
    };
    const rates = await sideBySide({ neat: contender('neat'), ga: contender('ga') }, ROUNDS);
    millions('NEAT, whole generations, population 1,000, one worker, frames', rates.neat);
    millions('The genetic algorithm, the same', rates.ga);
    figure('NEAT against the genetic algorithm', rates.neat / rates.ga, { least: 0.3 });
  });
}
