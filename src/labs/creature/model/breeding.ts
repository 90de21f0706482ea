/** Decides who is in the next generation. */
import { pickParent } from '../../../core/optimizers/map-elites/archive';
import { crossover } from '../../../core/optimizers/neat/crossover';
import { type NeatGenome, refit } from '../../../core/optimizers/neat/genome';
import { type Counters, NO_INNOVATIONS, trackInnovations } from '../../../core/optimizers/neat/innovation';
import { founder, type MutationSettings, mutate, type Nursery } from '../../../core/optimizers/neat/mutation';
import { askNeat, type NeatSettings } from '../../../core/optimizers/neat/neat';
import { pick, type Rng, stream, streamKey } from '../../../core/rng';
import { rankIndexes } from '../../../core/statistics';
import type { Turn } from '../../../core/training/evolution';
import { decodeBody, sameParts } from './body/code';
import { blueprintOf, CLOCK } from './brain';
import { breedingCell, type CreatureSettings } from './settings';
import type { CreatureState, Member } from './types';

export interface Litter {
  /** They pass on unchanged, but for wires whose ends are gone. */
  readonly survivors: readonly Member[];
  readonly children: readonly NeatGenome[];
  readonly innovations: Counters;
  /** Whether the line of champions was broken on purpose, so that stagnation counts from here. */
  readonly freshStart: boolean;
  readonly log: readonly string[];
}

/** Random senses that each muscle of a founder is wired to. */
const FIRST_WIRES = 3;

export function neatSettings(settings: CreatureSettings): NeatSettings & MutationSettings {
  const { population, species, crossover, addWire, addNeuron } = settings;
  return {
    population,
    species,
    crossover,
    addWire,
    addNeuron,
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

export function breed(state: CreatureState | null, { seed, generation, settings }: Turn<CreatureSettings>): Litter {
  const blueprint = blueprintOf(decodeBody(settings.body), settings);
  const living = state ? [...state.archive, ...state.population].map(({ genome }) => genome) : [];
  const innovations = trackInnovations(state?.innovations ?? NO_INNOVATIONS, living);
  const neat = neatSettings(settings);
  const nursery: Nursery = { blueprint, settings: neat, innovations };
  const key = streamKey(seed, generation, 'children');

  const litter = (survivors: readonly Member[], children: readonly NeatGenome[], line?: string): Litter => ({
    survivors: survivors.map((member) => ({ ...member, genome: refit(member.genome, blueprint) })),
    children: children.map((genome) => refit(genome, blueprint)),
    innovations: innovations.counters(),
    freshStart: line !== undefined,
    log: line === undefined ? [] : [line],
  });
  /** These survivors, and a child in each place that is left. */
  const fill = (survivors: readonly Member[], child: (rng: Rng) => NeatGenome, line?: string): Litter => {
    const length = settings.population - survivors.length;
    const children = Array.from({ length }, (_, place) => child(stream(key, place)));
    return litter(survivors, children, line);
  };
  const fromNoise = (rng: Rng): NeatGenome =>
    founder(rng, nursery, () => [
      ...(settings.clockToAll ? [CLOCK] : []),
      ...Array.from({ length: FIRST_WIRES }, () => pick(rng, blueprint.inputs)),
    ]);
  if (!state) return fill([], fromNoise);

  const { population, archive } = state;
  const scores = population.map(({ score }) => score);
  const ranked = rankIndexes(scores).map((place) => population[place]);
  if (!sameParts(settings.body, state.settings.body)) {
    const kept = ranked.slice(0, Math.ceil(settings.population / 2));
    const fresh = settings.population - kept.length;
    return fill(kept, fromNoise, `New body: the best ${kept.length} brains carry over, and ${fresh} start from noise`);
  }

  const cell = settings.breedFrom === state.settings.breedFrom ? null : breedingCell(settings.breedFrom);
  const stock = archive.find((member) => member.cell === cell);
  if (stock) {
    const line = `The whole generation is bred from the gait in cell ${cell}`;
    return fill([stock], (rng) => mutate(rng, nursery, stock.genome), line);
  }

  if (settings.optimizer === 'map-elites') {
    return fill([ranked[0]], (rng) => {
      const { genome } = pickParent(rng, archive);
      const mixed = rng() < settings.crossover ? crossover(rng, genome, pickParent(rng, archive).genome) : genome;
      return mutate(rng, nursery, mixed);
    });
  }

  const genomes = population.map(({ genome }) => genome);
  const { survivors, children } = askNeat(state.neat, { genomes, scores }, neat, nursery, key);
  return litter(
    survivors.map((place) => population[place]),
    children,
  );
}
