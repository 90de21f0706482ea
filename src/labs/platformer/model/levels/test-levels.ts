/** The levels on which a run is tested. */
import { type Recipe, settingsAt } from '../../../../core/recipe';
import type { PlatformerSettings } from '../settings';
import { fingerprint, layoutOf, levelsIn, type SeededLevel } from './levels';
import type { LevelStyle } from './styles';

/** The same for every run, less any with the content of a fixed level that this run has played. */
export function* testLevels(recipe: Recipe<PlatformerSettings>, style: LevelStyle): Generator<SeededLevel, never> {
  const played = playedLevels(recipe);
  for (const levels = levelsIn('test', style); ; ) {
    const level = levels.next().value;
    if (!played.has(fingerprint(level.layout))) yield level;
  }
}

/** Their fingerprints. */
export function playedLevels(recipe: Recipe<PlatformerSettings>): Set<number> {
  const generations = [0, ...recipe.changes.map(({ generation }) => generation)];
  const fixed = generations
    .map((generation) => settingsAt(recipe, generation))
    .filter((one) => one.levelsPerGeneration === 0);
  return new Set(fixed.map((settings) => fingerprint(layoutOf(settings))));
}
