/** What ten stick figures learn once they are mended, on seeds 1 to 5. */
import { defaults } from '../../src/core/settings';
import { median } from '../../src/core/statistics';
import { advanceRun } from '../../src/core/training/loop';
import type { Pool } from '../../src/core/training/pool';
import { newRun, type Run } from '../../src/core/training/run';
import { summariseRun } from '../../src/core/training/summary';
import { type Body, bodyLength } from '../../src/labs/creature/model/body/body';
import { encodeBody } from '../../src/labs/creature/model/body/code';
import { mended } from '../../src/labs/creature/model/body/review';
import type { CreatureTypes } from '../../src/labs/creature/model/types';
import { creature } from '../../src/labs/creature/task';
import { withPool } from '../../src/workers/node-pool';
import { figure, note } from '../measure';
import { STICK_FIGURES } from './stick-figures';

const SEEDS = [1, 2, 3, 4, 5];
const GENERATIONS = 100;

function summariesOf(pool: Pool, body: Body): Promise<Record<string, unknown>[]> {
  const settings = { ...defaults(creature.table), body: encodeBody(body) };
  return Promise.all(
    SEEDS.map(async (seed) => {
      let run: Run<CreatureTypes> = newRun({ seed, settings, changes: [] });
      while (run.generations < GENERATIONS) run = (await advanceRun(creature, pool, run)).run;
      return summariseRun(creature, run);
    }),
  );
}

export function firstDrawings(): Promise<void> {
  return withPool('creature', undefined, async (pool) => {
    for (const drawn of STICK_FIGURES) {
      const { body } = mended(drawn, 'run');
      const summaries = await summariesOf(pool, body);
      const lengths = summaries.map(({ best }) => Number(best) / bodyLength(body));
      figure(`${drawn.name}, mended: body lengths after ${GENERATIONS} generations`, median(lengths), { least: 5 });
      const said = lengths.map((length, place) => `${length.toFixed(1)} ${summaries[place].stuck ?? ''}`.trim());
      note('  By seed, with the reason if it is called stuck', said.join(', '));
    }
  });
}
