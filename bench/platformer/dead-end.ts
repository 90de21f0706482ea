/** Does novelty get out of a dead end that needs a step back? */
import { readFileSync } from 'node:fs';
import { encodeLevel } from '../../src/core/platform/level-code';
import { parseLevel } from '../../src/core/platform/level-text';
import { withPool } from '../../src/workers/node-pool';
import { figure, note } from '../measure';
import { classicRun, train } from './workload';

const GENERATIONS = 150;
const SEEDS = 10;

export async function deadEnd(): Promise<void> {
  const level = encodeLevel(parseLevel(readFileSync('tests/fixtures/levels/dead-end.txt', 'utf8')).layout);
  await withPool('platformer', undefined, async (pool) => {
    for (const novelty of [1, 0]) {
      const firsts: (number | null)[] = [];
      for (let seed = 1; seed <= SEEDS; seed++) {
        let run = classicRun(seed, { level, sensors: 'vision', start: 'plain', decideEvery: 4, novelty });
        while (run.generations < GENERATIONS && run.firstSolved === null) run = (await train(pool, run, 1)).run;
        firsts.push(run.firstSolved);
      }
      note(`novelty=${novelty}: first finish, seeds 1 to ${SEEDS}`, firsts.map((first) => first ?? 'none').join(' '));
      const what = `Of them, runs that finish within ${GENERATIONS} generations`;
      const finished = firsts.filter((first) => first !== null).length;
      if (novelty > 0) figure(what, finished, { least: 9 });
      else note(what, finished);
    }
  });
}
