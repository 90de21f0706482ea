import type { SettingsTable } from '../../settings';
import { crossover, mutationStrength, population, stagnationLimit } from '../shared-settings';
import type { MutationSettings } from './mutation';
import type { NeatParameters } from './speciation';

export type NeatSettings = {
  readonly population: number;
  readonly mutationStrength: number;
  readonly addWire: number;
  readonly addNeuron: number;
  readonly crossover: number;
  readonly species: number;
  readonly stagnationLimit: number;
};

function chance(label: string, meaning: string, usual: number) {
  const slider = { max: 1, step: 0.01 };
  return { kind: 'number', label, meaning, default: usual, min: 0, max: 1, slider, drawer: 'NEAT' } as const;
}

export const NEAT_ROWS: SettingsTable<NeatSettings>['rows'] = {
  population,
  mutationStrength,
  addWire: chance('New connections', 'The chance that a child gains a connection.', 0.5),
  addNeuron: chance('New neurons', 'The chance that a new neuron splits one of its connections.', 0.05),
  crossover,
  species: {
    kind: 'whole',
    label: 'Species',
    meaning: 'The threshold of likeness adapts to hold about this many.',
    default: 5,
    min: 1,
    max: 50,
    slider: { max: 12, step: 1 },
    drawer: 'NEAT',
  },
  stagnationLimit,
};

/** The settings, with the constants that no one needs to set. */
export function parametersOf(settings: NeatSettings): NeatParameters & MutationSettings {
  return {
    population: settings.population,
    species: settings.species,
    crossover: settings.crossover,
    addWire: settings.addWire,
    addNeuron: settings.addNeuron,
    nudge: settings.mutationStrength,
    kickAfter: settings.stagnationLimit,
    weightDistance: 4,
    survival: 0.25,
    eliteQuota: 3,
    speciesPatience: 20,
    weightChance: 0.8,
    weightShare: 0.35,
    redraw: 0.1,
    spread: 1.5,
  };
}
