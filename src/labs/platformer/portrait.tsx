import { bySettings } from '../../ui/runs/portrait';
import { LevelPicture } from '../../ui/runs/RunPicture';
import { layoutOf, levelsIn } from './model/levels/levels';
import { platformerRules } from './model/rules';
import type { PlatformerSettings } from './model/settings';

export const platformerPortrait = bySettings(platformerRules, {
  shown: ['levelSeed', 'levelStyle'],
  task: ({ fitness }) => (fitness === 'progress' ? 'Reach the goal' : `Score by ${fitness}`),
  picture: (settings, seed) => <Picture settings={settings} seed={seed} />,
});

/** Of fresh levels, it shows the run's first. */
function Picture({ settings, seed }: { readonly settings: PlatformerSettings; readonly seed: number }) {
  const fresh = levelsIn('training', settings.levelStyle, { seed, generation: 0 });
  return <LevelPicture layout={settings.levelsPerGeneration > 0 ? fresh.next().value.layout : layoutOf(settings)} />;
}
