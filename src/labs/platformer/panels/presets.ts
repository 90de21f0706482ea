import type { Training } from '../../../store/training';
import type { Pace } from '../../../store/training-state';
import { presetFor } from '../model/rules';
import type { PlatformerTypes } from '../model/types';

export const PRESETS = {
  classic: { label: 'Classic', purpose: 'Watch a genetic algorithm learn this level.', pace: 'every' },
  generalist: { label: 'Generalist', purpose: 'Learn to cross any level, from new ones each time.', pace: 'turbo' },
  pathfinder: { label: 'Pathfinder', purpose: 'Learn to cross levels of any maker, on rugged ones.', pace: 'turbo' },
  explorer: { label: 'Explorer', purpose: 'Beat this level, if it is hard. Sees walls.', pace: 'turbo' },
} satisfies Record<string, { label: string; purpose: string; pace: Pace }>;

export type PresetName = keyof typeof PRESETS;

export function startPreset(training: Training<PlatformerTypes>, name: PresetName): void {
  training.restartWith(presetFor(name, training.store.getState().settings));
  training.setPace(PRESETS[name].pace);
  training.setPaused(false);
}
