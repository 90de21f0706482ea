import type { PlatformerScene } from '../model/types';

/** One plain line on the generation that is playing. It leaves how the attempt ends to the stage. */
export function describeScene({ generation, settings, ending }: PlatformerScene): string {
  const { population } = settings;
  if (generation === 0) {
    return `${population} random brains try the level. Nobody tells them to jump: the furthest breed.`;
  }
  if (ending === 'goal')
    return 'This one can cross the whole level, with no teacher. From here on, the faster ones win.';
  const rounds = generation === 1 ? 'one round' : `${generation} rounds`;
  return `The best of ${population} agents after ${rounds} of breeding. Those that get furthest are parents to the next.`;
}
