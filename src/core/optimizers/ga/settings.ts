import type { SettingsTable } from '../../settings';
import {
  crossover,
  MAX_POPULATION,
  mutationStrength,
  NO_STAGNATION,
  population,
  stagnationLimit,
} from '../shared-settings';

export type GaSettings = {
  readonly population: number;
  readonly mutationRate: number;
  readonly mutationStrength: number;
  readonly elites: number;
  readonly tournament: number;
  readonly crossover: number;
  readonly alpha: number;
  readonly stagnationLimit: number;
  readonly boostRate: number;
  readonly boostStrength: number;
};

export const GA_ROWS: SettingsTable<GaSettings>['rows'] = {
  population,
  mutationRate: {
    kind: 'number',
    label: 'Mutation rate',
    meaning: 'The chance that each gene of a child is nudged.',
    default: 0.1,
    min: 0,
    max: 1,
    slider: { max: 1, step: 0.01 },
  },
  mutationStrength,
  elites: {
    kind: 'whole',
    label: 'Elites',
    meaning: 'How many of the best pass on unchanged.',
    default: 5,
    min: 0,
    max: MAX_POPULATION,
    slider: { max: 50, step: 1 },
  },
  tournament: {
    kind: 'whole',
    label: 'Tournament size',
    meaning: 'Each parent is the best of this many, drawn at random.',
    default: 3,
    min: 1,
    max: MAX_POPULATION,
    slider: { max: 20, step: 1 },
  },
  crossover,
  alpha: {
    kind: 'number',
    label: 'Blend α',
    meaning: "How far outside its parents' genes a child's may fall.",
    default: 0.3,
    min: 0,
    max: 2,
    slider: { max: 1, step: 0.05 },
  },
  stagnationLimit,
  boostRate: {
    kind: 'number',
    label: 'Boosted rate',
    meaning: 'The chance of a nudge during a boost. Never below the normal one.',
    default: 0.15,
    min: 0,
    max: 1,
    slider: { max: 1, step: 0.01 },
    drawer: 'Stagnation',
  },
  boostStrength: {
    kind: 'number',
    label: 'Boosted strength',
    meaning: 'The size of a nudge during a boost. Never below the normal one.',
    default: 0.55,
    min: 0,
    max: 10,
    slider: { max: 3, step: 0.05 },
    drawer: 'Stagnation',
  },
};

export function gaConflict(settings: GaSettings): string | null {
  for (const key of ['elites', 'tournament'] as const) {
    if (settings[key] > settings.population) {
      const least = key === 'elites' ? 0 : 1;
      return `${key} must be from ${least} to the population, ${settings.population}, not ${settings[key]}. Lower ${key} or raise population.`;
    }
  }
  return null;
}

export function gaIdle(settings: GaSettings, lasting: boolean): Record<string, string> {
  return {
    ...(settings.crossover === 0 && { alpha: 'It needs crossover.' }),
    ...(!lasting && { stagnationLimit: NO_STAGNATION, boostRate: NO_STAGNATION, boostStrength: NO_STAGNATION }),
  };
}
