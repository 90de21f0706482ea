/** Whole generations through the command, against the first release's. */
import { availableParallelism } from 'node:os';
import { median } from '../src/core/statistics';
import { COMMAND, RELEASED_COMMIT, releasedCommand, type Training, trainWith } from './command';
import { figure, note } from './measure';

/** On shared cores one round can be off by a third. */
const ROUNDS = 21;
/** Enough for a few seconds. */
const GENERATIONS = { platformer: 1000, creature: 40 };

/**
 * This checkout's speed as a share of the release's: the median over seeds 1 to `rounds`. Each goes first in every other
 * round, and both must end on the same hash, so they do the same work.
 */
export async function againstReleased(training: Omit<Training, 'seed'>, rounds = ROUNDS): Promise<number> {
  const commands = [COMMAND, await releasedCommand()];
  const ratios: number[] = [];
  for (let seed = 1; seed <= rounds; seed++) {
    const results = [];
    for (const side of seed % 2 ? [0, 1] : [1, 0])
      results[side] = await trainWith(commands[side], { ...training, seed });
    const [now, then] = results;
    if (now.hash !== then.hash) throw new Error(`With seed ${seed}, the run differs from that of ${RELEASED_COMMIT}.`);
    ratios.push(then.seconds / now.seconds);
  }
  note(`${training.lab}, each round`, ratios.map((ratio) => ratio.toFixed(2)).join(' '));
  return median(ratios);
}

export async function released(): Promise<void> {
  for (const [lab, generations] of Object.entries(GENERATIONS)) {
    const ratio = await againstReleased({ lab, generations, workers: availableParallelism() });
    figure(`Whole generations of the default ${lab} run, against ${RELEASED_COMMIT}`, ratio, { least: 0.95 });
  }
}
