/** XOR as in the NEAT paper, on the same code that breeds the creatures. */
import { sigmoid } from '../../src/core/maths';
import { type GraphGenome, hiddenOf } from '../../src/core/neural/graph';
import { activate, compile } from '../../src/core/neural/network';
import { NO_INNOVATIONS, trackInnovations } from '../../src/core/optimizers/neat/innovation';
import { founder, type MutationSettings } from '../../src/core/optimizers/neat/mutation';
import { askNeat } from '../../src/core/optimizers/neat/reproduction';
import { initNeat, type NeatParameters, tellNeat } from '../../src/core/optimizers/neat/speciation';
import { stream, streamKey } from '../../src/core/rng';

/** Two bits and a bias. */
const blueprint = { inputs: [0, 1, 2], bias: 2, outputs: [3], hidden: 0, traits: [] };

/** The paper's settings. It gives none for `nudge`, `spread` and `survival`. */
const settings: NeatParameters & MutationSettings = {
  population: 150,
  species: 0,
  weightDistance: 0.4,
  survival: 0.2,
  crossover: 0.75,
  eliteQuota: 6,
  speciesPatience: 15,
  kickAfter: 0,
  weightChance: 0.8,
  weightShare: 1,
  redraw: 0.1,
  nudge: 2.5,
  spread: 4,
  addWire: 0.05,
  addNeuron: 0.03,
};
const THRESHOLD = 3;
const SLOPE = 4.9;
const GIVE_UP = 300;

function tryXor(genome: GraphGenome): { score: number; solved: boolean } {
  const network = compile(genome, blueprint);
  const values = new Float64Array(network.nodes.length);
  const errors = [0, 1, 2, 3].map((bits) => {
    values.set([bits & 1, bits >> 1, 1]);
    activate(network, values, (total) => sigmoid(SLOPE * total));
    return Math.abs(values[values.length - 1] - ((bits & 1) ^ (bits >> 1)));
  });
  const right = errors.reduce((left, error) => left - error, 4);
  return { score: right * right, solved: errors.every((error) => error < 0.5) };
}

/** Null if no network gets all four cases right. `evaluations` counts whole generations. */
export function solveXor(seed: number): { evaluations: number; hidden: number } | null {
  let innovations = trackInnovations(NO_INNOVATIONS, []);
  const founders = streamKey(seed, 0, 'founders');
  let genomes = Array.from({ length: settings.population }, (_, place) =>
    founder(stream(founders, place), { blueprint, settings, innovations }, () => blueprint.inputs),
  );
  let state = initNeat(THRESHOLD);
  for (let generation = 1; generation <= GIVE_UP; generation++) {
    const results = genomes.map(tryXor);
    const winner = genomes.find((_, place) => results[place].solved);
    if (winner) return { evaluations: generation * settings.population, hidden: hiddenOf(winner).length };
    const last = { genomes, scores: results.map(({ score }) => score) };
    state = tellNeat(state, last, settings);
    innovations = trackInnovations(innovations.counters(), genomes);
    const key = streamKey(seed, generation, 'children');
    const { survivors, children } = askNeat(state, last, settings, { blueprint, settings, innovations }, key);
    genomes = [...survivors.map((place) => last.genomes[place]), ...children];
  }
  return null;
}
