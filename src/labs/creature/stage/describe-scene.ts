import { hasFormula } from '../../../core/formula/progress';
import { optimizerOf } from '../../../core/optimizers/optimizers';
import { plural } from '../../../core/words';
import { describeNext } from '../../../ui/training/search-words';
import type { Objective } from '../model/settings';
import { freshCourses } from '../model/terrain/terrain';
import type { CreatureScene } from '../model/types';

const UNTAUGHT: Record<Objective, string> = { run: 'walk', swim: 'swim', jump: 'jump' };

/** One plain line on the generation that is playing. It leaves how the trial ends to the stage. */
export function describeScene({ generation, settings }: CreatureScene): string {
  const { population, task } = settings;
  const who =
    generation === 0
      ? `${population} random brains twitch one body. Nobody tells them how to ${UNTAUGHT[task]}.`
      : `The best of ${population} brains${hasFormula(settings) ? ` by the formula ${settings.fitness}` : ''}, under ${optimizerOf(settings).name}.`;
  const fresh = freshCourses(settings);
  const where = fresh > 1 ? ` This is the first of its ${plural(fresh, 'fresh course')}.` : '';
  return `${who}${where} ${describeNext(settings)}`;
}
