/** The settings that several optimisers read. One key has one row. */
import type { NumberSetting } from '../settings';

export const MAX_POPULATION = 20_000;

export const population: NumberSetting = {
  kind: 'whole',
  label: 'Population',
  meaning: 'How many brains are tried in each generation.',
  default: 100,
  min: 2,
  max: MAX_POPULATION,
  slider: { max: 1000, step: 1 },
};

export const mutationStrength: NumberSetting = {
  kind: 'number',
  label: 'Mutation strength',
  meaning: 'The typical size (σ) of a nudge.',
  default: 0.4,
  min: 0,
  max: 10,
  slider: { max: 3, step: 0.05 },
};

export const crossover: NumberSetting = {
  kind: 'number',
  label: 'Crossover',
  meaning: 'The share of children that mix two parents. The rest copy one.',
  default: 1,
  min: 0,
  max: 1,
  slider: { max: 1, step: 0.05 },
};

export const stagnationLimit: NumberSetting = {
  kind: 'whole',
  label: 'Stagnation limit',
  meaning: 'Mutation gets bolder after this many generations with no better score.',
  default: 8,
  min: 1,
  max: 1_000_000,
  slider: { max: 50, step: 1 },
  drawer: 'Stagnation',
};

export const NO_STAGNATION = 'Stagnation is not counted on fresh levels, or with novelty.';
