/** Whole generations of creatures on one worker: against the first release, and on rough ground against the flat floor. */
import { median } from '../../src/core/statistics';
import { COMMAND, RELEASED_COMMIT, trainWith } from '../command';
import { figure, note } from '../measure';
import { againstReleased } from '../released';

const ROUNDS = 5;
const DEFAULT_RUN = { lab: 'creature', generations: 100, workers: 1 };

export async function defaultRun(): Promise<void> {
  const ratio = await againstReleased(DEFAULT_RUN, ROUNDS);
  figure(`Whole generations of the default run, against ${RELEASED_COMMIT}`, ratio, { least: 2 });
}

export async function largePopulation(): Promise<void> {
  const ratio = await againstReleased({ ...DEFAULT_RUN, generations: 15, settings: { population: 200 } }, ROUNDS);
  figure(`Whole generations at population 200, against ${RELEASED_COMMIT}`, ratio, { least: 2.4 });
}

/** Each terrain goes first in every other round. */
export async function roughGround(): Promise<void> {
  const ratios: number[] = [];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const rates: Record<string, number> = {};
    for (const terrain of seed % 2 ? ['mixed', 'flat'] : ['flat', 'mixed']) {
      const { frames, seconds } = await trainWith(COMMAND, { ...DEFAULT_RUN, seed, settings: { terrain } });
      rates[terrain] = frames / seconds;
    }
    ratios.push(rates.mixed / rates.flat);
  }
  note('Each round', ratios.map((ratio) => ratio.toFixed(2)).join(' '));
  figure('Frames a second on mixed, against flat', median(ratios), { least: 0.6 });
}
