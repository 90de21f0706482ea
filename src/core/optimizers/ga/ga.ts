/** A genetic algorithm: elitism, tournaments, BLX-α crossover, Gaussian mutation, and a boost when the best stalls. */
import { Genome } from '../../neural/genome';
import { type StreamKey, stream, streamKey } from '../../rng';
import { topIndexes } from '../../statistics';
import type { Turn } from '../../training/evolution';
import type { Brood, Optimizer, Scored, Told } from '../optimizer';
import { blend, type Mutation, mutator, tournament } from './operators';
import type { GaSettings } from './settings';

export interface GaState {
  /** The best score so far. */
  readonly record: number | null;
  /** Generations since it was set. */
  readonly stale: number;
  readonly boosted: boolean;
}

export interface GaOrder {
  /** The parents of these children, each once, packed. */
  readonly stock: Float64Array;
  /** For each child, two indexes into the stock. */
  readonly pairs: Int32Array;
  readonly firstPlace: number;
  readonly key: StreamKey;
  readonly alpha: number;
  readonly mutation: Mutation;
}

interface GaBrood extends Brood<GaOrder> {
  readonly parents: Int32Array;
  order(from: number, to: number): GaOrder;
}

function init(): GaState {
  return { record: null, stale: 0, boosted: false };
}

/**
 * `listen` may give a listener for a tournament's entrants. Tournaments 2p and 2p + 1 pick the parents of place p.
 * A child with no crossover has only the first, and blending that parent with itself copies it.
 */
export function selectBrood(
  state: GaState,
  last: Scored,
  { seed, generation, settings }: Turn<GaSettings>,
  listen?: (tournament: number) => ((place: number) => void) | undefined,
): GaBrood {
  const survivors = topIndexes(last.scores, settings.elites);
  const parents = new Int32Array(2 * settings.population);
  const rng = stream(streamKey(seed, generation, 'selection'));
  const coin = stream(streamKey(seed, generation, 'crossover'));
  for (let i = 2 * survivors.length; i < parents.length; i++) {
    const alone = i % 2 === 1 && coin() >= settings.crossover;
    parents[i] = alone ? parents[i - 1] : tournament(last.scores, settings.tournament, rng, listen?.(i));
  }

  const key = streamKey(seed, generation, 'children');
  const mutation = mutationOf(state, settings);
  const order = (from: number, to: number): GaOrder => {
    const stock: Genome[] = [];
    const indexes = new Int32Array(last.genomes.length).fill(-1);
    const pairs = parents.slice(2 * from, 2 * to).map((place) => {
      if (indexes[place] < 0) indexes[place] = stock.push(last.genomes[place]) - 1;
      return indexes[place];
    });
    return { stock: Genome.pack(stock), pairs, firstPlace: from, key, alpha: settings.alpha, mutation };
  };
  return { survivors, parents, order };
}

function make({ stock, pairs, firstPlace, key, alpha, mutation }: GaOrder, into: readonly Genome[]): void {
  const parents = Genome.unpack(stock, into[0].length);
  const mutate = mutator(mutation, into[0].length);
  into.forEach((child, i) => {
    const rng = stream(key, firstPlace + i);
    blend(parents[pairs[2 * i]], parents[pairs[2 * i + 1]], alpha, rng, child);
    mutate(child, rng);
  });
}

function tell(before: GaState, { scores }: Scored, { settings }: Turn<GaSettings>): Told<GaState> {
  const best = scores[topIndexes(scores, 1)[0]];
  const improved = before.record === null || best > before.record;
  const stale = improved ? 0 : before.stale + 1;
  const state = { record: improved ? best : before.record, stale, boosted: stale >= settings.stagnationLimit };
  const { rate, strength } = mutationOf(state, settings);
  const begins = state.boosted && !before.boosted;
  const log = begins ? [`Stagnation detected — mutation boosted (rate=${rate}, strength=${strength})`] : [];
  return { state, boosted: state.boosted, log };
}

export const ga: Optimizer<GaSettings, GaState, GaOrder> = { init, retask: init, ask: selectBrood, make, tell };

/** A boost never takes mutation below its normal values. */
function mutationOf(state: GaState, settings: GaSettings): Mutation {
  const { mutationRate, mutationStrength, boostRate, boostStrength } = settings;
  return isStagnant(state, settings)
    ? { rate: Math.max(mutationRate, boostRate), strength: Math.max(mutationStrength, boostStrength) }
    : { rate: mutationRate, strength: mutationStrength };
}

/** Whether the next children are bred under a boost. The limit may have changed since `state.boosted` was set. */
export function isStagnant(state: GaState, settings: GaSettings): boolean {
  return state.stale >= settings.stagnationLimit;
}
