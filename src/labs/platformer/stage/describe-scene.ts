import { optimizerOf } from '../../../core/optimizers/optimizers';
import type { PlatformerScene } from '../model/types';

const METHODS: Record<string, { round: string; next: string }> = {
  ga: { round: 'breeding', next: 'Those that get furthest are parents to the next.' },
  cma: { round: 'CMA-ES', next: 'The next are drawn around the better half.' },
  archive: { round: 'archive search', next: 'The next are nudged copies of those that got furthest.' },
  random: { round: 'random search', next: 'The best stays, and the rest are drawn anew.' },
};

/** One plain line on the generation that is playing. It leaves how the attempt ends to the stage. */
export function describeScene({ generation, settings, ending }: PlatformerScene): string {
  const { population, optimizer, levelsPerGeneration } = settings;
  const { round, next } = METHODS[optimizer] ?? {
    round: optimizerOf(settings).name,
    next: optimizerOf(settings).method,
  };
  const rounds = `${generation === 1 ? 'one round' : `${generation} rounds`} of ${round}`;
  if (levelsPerGeneration > 0) {
    const levels = levelsPerGeneration === 1 ? 'a fresh level' : `the first of ${levelsPerGeneration} fresh levels`;
    if (generation === 0) return `${population} random brains try ${levels}. Each generation gets new ones.`;
    const who = optimizer === 'cma' ? 'The best guess' : `The best of ${population} agents`;
    return `${who} after ${rounds}, on ${levels}.`;
  }
  if (generation === 0) {
    const tried = `${population} random brains try the level. Nobody tells them to jump`;
    return optimizer === 'ga' ? `${tried}: the furthest breed.` : `${tried}. ${next}`;
  }
  if (ending === 'goal') {
    return 'This one can cross the whole level, with no teacher. From here on, the faster ones win.';
  }
  return `The best of ${population} agents after ${rounds}. ${next}`;
}
