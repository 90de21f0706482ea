/** Is the default level a good first lesson: not solved by luck, and solved while a person still watches? */

import { median } from '../../src/core/statistics';
import { withPool } from '../../src/workers/node-pool';
import { figure, note } from '../measure';
import { classicRun, train } from './workload';

const GIVE_UP = 200;

export async function lesson(): Promise<void> {
  const firsts: number[] = [];
  await withPool('platformer', undefined, async (pool) => {
    for (let seed = 1; seed <= 100; seed++) {
      let run = classicRun(seed);
      while (run.generations < GIVE_UP && (run.state?.firstFinish ?? null) === null)
        run = (await train(pool, run, 1)).run;
      firsts.push(run.state?.firstFinish ?? Infinity);
    }
  });
  const twenty = firsts.slice(0, 20);
  note('First finish, seeds 1 to 20', twenty.map((first) => (first < Infinity ? first : 'none')).join(' '));
  figure('Of them, runs that finish in generation 0', twenty.filter((first) => first === 0).length, { most: 2 });
  figure('Median first finish', median(twenty), { least: 5, most: 40 });
  note('Median first finish, seeds 1 to 100', median(firsts));
  note(`Of them, runs with no finish in ${GIVE_UP} generations`, firsts.filter((first) => first === Infinity).length);
}
