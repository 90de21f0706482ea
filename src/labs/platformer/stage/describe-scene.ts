import { hasFormula } from '../../../core/formula/progress';
import { optimizerOf } from '../../../core/optimizers/optimizers';
import { plural } from '../../../core/words';
import { describeNext } from '../../../ui/training/search-words';
import { playsPieces } from '../model/metric';
import type { PlatformerScene } from '../model/types';

/** One plain line on the generation that is playing. It leaves how the attempt ends to the stage. */
export function describeScene({ generation, settings, ending }: PlatformerScene): string {
  const { population, levelsPerGeneration } = settings;
  const { name } = optimizerOf(settings);
  if (levelsPerGeneration > 0) {
    const isAlone = levelsPerGeneration === 1 || playsPieces(settings);
    const levels = isAlone ? 'a fresh level' : `the first of ${plural(levelsPerGeneration, 'fresh level')}`;
    if (generation === 0) return `${population} random brains try ${levels}. Each generation gets new ones.`;
    return `The champion of ${population} agents under ${name}, on ${levels}.`;
  }
  if (generation === 0) {
    return `${population} random brains try the level. Nobody tells them to jump. ${describeNext(settings)}`;
  }
  if (hasFormula(settings))
    return `The best of ${population} agents by the formula ${settings.fitness}, under ${name}.`;
  if (ending === 'goal') return 'This one can cross the whole level, with no teacher. Only a faster one can beat it.';
  return `The best of ${population} agents, under ${name}. ${describeNext(settings)}`;
}
