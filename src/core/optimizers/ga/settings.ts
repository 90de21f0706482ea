import { BY_KEY, type SettingsTable } from '../../settings';
import type { Recombination, Selection } from '../conception';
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
  readonly selection: Selection;
  readonly tournament: number;
  readonly parentShare: number;
  readonly recombination: Recombination;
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
  selection: {
    kind: 'choice',
    label: 'Selection',
    meaning: 'How a parent is picked: as the best of a few, by score, by rank, or evenly from the top.',
    default: 'tournament',
    options: { tournament: 'Tournament', roulette: 'Roulette wheel', rank: 'By rank', truncation: 'Truncation' },
    drawer: 'Breeding',
  },
  parentShare: {
    kind: 'number',
    label: 'Parent share',
    meaning: 'Truncation picks parents from this top share of a generation.',
    default: 0.2,
    min: 0,
    max: 1,
    slider: { max: 1, step: 0.01 },
    drawer: 'Breeding',
  },
  recombination: {
    kind: 'choice',
    label: 'Recombination',
    meaning: "How two parents' genes are mixed: blended, each taken from either, or joined at one cut.",
    default: 'blend',
    options: { blend: 'Blend', uniform: 'Uniform', 'one-point': 'One point' },
    drawer: 'Breeding',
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

export function gaConflict(settings: GaSettings, name = BY_KEY): string | null {
  for (const key of ['elites', 'tournament'] as const) {
    if (settings[key] > settings.population && (key === 'elites' || settings.selection === 'tournament')) {
      const least = key === 'elites' ? 0 : 1;
      return `${name(key)} must be from ${least} to the population, ${settings.population}, not ${settings[key]}. Lower ${name(key)} or raise ${name('population')}.`;
    }
  }
  return null;
}

export function gaIdle(settings: GaSettings, lasting: boolean): Record<string, string> {
  return {
    ...(settings.selection !== 'tournament' && { tournament: 'It needs selection by tournament.' }),
    ...(settings.selection !== 'truncation' && { parentShare: 'It needs selection by truncation.' }),
    ...(settings.recombination !== 'blend' && { alpha: 'It needs recombination by blending.' }),
    ...(settings.crossover === 0 && { recombination: 'It needs crossover.', alpha: 'It needs crossover.' }),
    ...(!lasting && { stagnationLimit: NO_STAGNATION, boostRate: NO_STAGNATION, boostStrength: NO_STAGNATION }),
  };
}
