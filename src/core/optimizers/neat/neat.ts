/** NEAT: Stanley and Miikkulainen, "Evolving neural networks through augmenting topologies", 2002. */
import type { GraphGenome } from '../../neural/graph';
import { streamKey } from '../../rng';
import { plural } from '../../words';
import type { Optimizer } from '../optimizer';
import { NO_STAGNATION } from '../shared-settings';
import { askNeat } from './reproduction';
import { NEAT_ROWS, type NeatSettings, parametersOf } from './settings';
import { forgetScores, initNeat, isKickDue, type NeatState, tellNeat } from './speciation';

const FIRST_THRESHOLD = 3;

export const neat: Optimizer<NeatSettings, NeatState, never, GraphGenome> = {
  label: 'NEAT',
  name: 'NEAT',
  method: 'Networks start small and grow. They are grouped into species, and the best of each species are parents.',
  gist: 'The best of each species are parents to the next.',
  encoding: 'graph',
  rows: NEAT_ROWS,
  idle: (_settings, lasting): Record<string, string> => (lasting ? {} : { stagnationLimit: NO_STAGNATION }),
  boostLabel: 'Stagnation kick',
  init: () => initNeat(FIRST_THRESHOLD),
  inherits: ['map-elites'],
  forget: forgetScores,
  restart: forgetScores,
  ask(state, last, { seed, generation, settings }) {
    const parameters = parametersOf(settings);
    const mutator = { blueprint: last.blueprint, innovations: last.innovations, settings: parameters };
    return askNeat(state, last, parameters, mutator, streamKey(seed, generation, 'children'));
  },
  tell(before, generation, { settings }) {
    const parameters = parametersOf(settings);
    const state = tellNeat(before, generation, parameters);
    if (!isKickDue(state, parameters)) return { state };
    const line = `No new champion for ${plural(state.stale, 'generation')}: the worse half is heavily mutated`;
    return { state, boosted: true, log: [line] };
  },
  species: ({ species, members }) => species.map(({ id, parent }, index) => ({ id, parent, places: members[index] })),
};
