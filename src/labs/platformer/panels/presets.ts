import { preset } from '../../../core/settings';
import type { Training } from '../../../store/training';
import type { Pace } from '../../../store/training-state';
import { type PlatformerSettings, platformerRules } from '../model/settings';
import type { PlatformerTypes } from '../model/types';

export const PRESETS = {
  classic: { label: 'Classic', purpose: 'Watch a genetic algorithm learn this level.', pace: 'every' },
  generalist: { label: 'Generalist', purpose: 'Learn to cross any level, from new ones each time.', pace: 'turbo' },
  explorer: { label: 'Explorer', purpose: 'Beat this level, if it is hard. Sees walls.', pace: 'turbo' },
} satisfies Record<string, { label: string; purpose: string; pace: Pace }>;

export type PresetName = keyof typeof PRESETS;

/** A preset that trains on one level keeps the present one. */
export function presetFor(name: PresetName, { level, levelSeed }: PlatformerSettings): PlatformerSettings {
  const settings = preset(platformerRules.table, name);
  return settings.levelsPerGeneration > 0 ? settings : { ...settings, level, levelSeed };
}

export function startPreset(training: Training<PlatformerTypes>, name: PresetName): void {
  const { recipe, settings } = training.store.getState();
  training.open({ recipe: { seed: recipe.seed, settings: presetFor(name, settings), changes: [] }, generation: 0 });
  training.setPace(PRESETS[name].pace);
  training.setPaused(false);
}
