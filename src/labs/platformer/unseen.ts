/** How a champion does on test levels, which no run trains on or is chosen by. */
import type { Genome } from '../../core/neural/genome';
import type { Recipe } from '../../core/recipe';
import type { Records } from '../../core/training/records';
import { Kernel } from './kernel/kernel';
import { take } from './model/levels/levels';
import { playedLevels, testLevels } from './model/levels/test-levels';
import type { PlatformerSettings } from './model/settings';
import type { LevelTrial, Unseen, UnseenQuestions } from './model/types';
import { buildLevels, type LevelList, playLevels } from './scoring';

/** So many levels are in memory at a time. */
const BATCH = 500;

const kernel = new Kernel();
/** The page asks about one champion after another on the same levels. */
let firstBatch = { key: '', list: buildLevels([]) };

/** A genome's attempts at the first `count` test levels, a batch at a time. */
export function* tryUnseen(
  genome: Genome,
  settings: PlatformerSettings,
  recipe: Recipe<PlatformerSettings>,
  count: number,
): Generator<LevelTrial[]> {
  const play = (list: LevelList): LevelTrial[] => playLevels(kernel, genome, list, settings);
  const levels = testLevels(recipe);
  if (count <= BATCH) {
    const key = [count, ...playedLevels(recipe)].join();
    if (key !== firstBatch.key) firstBatch = { key, list: buildLevels(take(levels, count)) };
    yield play(firstBatch.list);
    return;
  }
  for (let done = 0; done < count; done += BATCH) yield play(buildLevels(take(levels, Math.min(BATCH, count - done))));
}

export const unseenQuestions = {
  kept: async (_question: null, { kept }: Records<PlatformerSettings>): Promise<number[]> => [...kept],

  async unseen(
    { generation, count }: UnseenQuestions['unseen']['question'],
    records: Records<PlatformerSettings>,
  ): Promise<Unseen> {
    const agent =
      generation === 'best' ? (await records.stateAfter(records.latest)).best : await records.championOf(generation);
    const { settings } = records.turnOf(generation === 'best' ? records.latest : generation);
    const failed: LevelTrial[] = [];
    let total = 0;
    for (const batch of tryUnseen(agent.genome, settings, records.recipe, count)) {
      failed.push(...batch.filter(({ ending }) => ending !== 'goal'));
      total += batch.length;
      await records.breathe(total / count);
    }
    return { agent, total, failed };
  },
};
