/** How a champion does on test levels, which no run trains on or is chosen by. */
import type { Genome } from '../../core/neural/genome';
import type { Recipe } from '../../core/recipe';
import { Kernel } from './kernel/kernel';
import { take } from './model/levels/levels';
import { playedLevels, testLevels } from './model/levels/test-levels';
import type { PlatformerSettings } from './model/settings';
import type { LevelTrial } from './model/types';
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
  const levels = testLevels(recipe, settings.levelStyle);
  if (count <= BATCH) {
    const key = [count, settings.levelStyle, ...playedLevels(recipe)].join();
    if (key !== firstBatch.key) firstBatch = { key, list: buildLevels(take(levels, count)) };
    yield play(firstBatch.list);
    return;
  }
  for (let done = 0; done < count; done += BATCH) yield play(buildLevels(take(levels, Math.min(BATCH, count - done))));
}
