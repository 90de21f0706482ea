/**
 * MAP-Elites: Mouret and Clune, "Illuminating search spaces by mapping elites", 2015. The loop keeps the top scorer of each
 * cell of a grid over behaviour, and every filled cell is as likely a parent as any other.
 */
import type { GraphGenome } from '../neural/graph';
import { integer, stream, streamKey } from '../rng';
import { topIndexes } from '../statistics';
import type { Turn } from '../turn';
import { crossover } from './neat/crossover';
import { mutate } from './neat/mutation';
import { neat } from './neat/neat';
import { NEAT_ROWS, type NeatSettings, parametersOf } from './neat/settings';
import type { NeatState } from './neat/speciation';
import type { Offspring, Optimizer, Parents } from './optimizer';

type MapElitesSettings = Omit<NeatSettings, 'stagnationLimit'>;

const { stagnationLimit: _, ...rows } = NEAT_ROWS;

function ask(
  _state: NeatState,
  { scores, grid, blueprint, innovations }: Parents<GraphGenome>,
  { seed, generation, settings }: Turn<MapElitesSettings>,
): Offspring<never, GraphGenome> {
  const mutator = { blueprint, innovations, settings: parametersOf({ ...settings, stagnationLimit: 0 }) };
  const key = streamKey(seed, generation, 'children');
  const parents = new Int32Array(2 * settings.population);
  const children = Array.from({ length: settings.population - 1 }, (_, index) => {
    const rng = stream(key, index);
    const first = integer(rng, 0, grid.length - 1);
    const second = rng() < settings.crossover ? integer(rng, 0, grid.length - 1) : null;
    parents.set([scores.length + first, scores.length + (second ?? first)], 2 * (index + 1));
    return mutate(rng, mutator, second === null ? grid[first] : crossover(rng, grid[first], grid[second]));
  });
  return { survivors: topIndexes(scores, 1), parents, children };
}

/** It takes no notice of species. They are still told apart, for the chart and for a switch to NEAT. */
export const mapElites: Optimizer<MapElitesSettings, NeatState, never, GraphGenome> = {
  label: 'MAP-Elites',
  name: 'MAP-Elites',
  method: 'A grid keeps the best brain for each way of behaving, and parents are drawn evenly from its filled cells.',
  gist: 'Parents come from every behaviour found so far.',
  encoding: 'graph',
  rows,
  needs: 'grid',
  withoutNovelty: 'The grid of MAP-Elites already keeps every way of behaving.',
  init: neat.init,
  inherits: ['neat'],
  forget: neat.forget,
  restart: neat.forget,
  ask,
  tell: (state, generation, turn) =>
    neat.tell(state, generation, { ...turn, settings: { ...turn.settings, stagnationLimit: 0 } }),
  species: neat.species,
};
