/** How the genetic algorithm picks parents and makes children. */

import { Vector } from '../../neural/vector';
import { type StreamKey, stream, streamKey } from '../../rng';
import { topIndexes } from '../../statistics';
import type { Turn } from '../../turn';
import type { Mutation, Recombination } from '../conception';
import type { Offspring, Scored } from '../optimizer';
import { RECOMBINATIONS, vectorMutator } from './operators';
import { selectorOf } from './selection';
import type { GaSettings } from './settings';

export interface GaState {
  /** The best score so far. */
  readonly record: number | null;
  /** Generations since it was set. */
  readonly stale: number;
  readonly boosted: boolean;
}

export interface GaBatch {
  /** The parents of these children, each once, packed. */
  readonly parents: Float64Array;
  /** For each child, two indexes into `parents`. */
  readonly pairs: Int32Array;
  readonly firstPlace: number;
  readonly key: StreamKey;
  readonly recombination: Recombination;
  readonly alpha: number;
  readonly mutation: Mutation;
}

interface GaOffspring extends Offspring<GaBatch> {
  readonly parents: Int32Array;
  children(from: number, to: number): GaBatch;
}

/**
 * `listen` may give a listener for a selection's entrants. Selections 2p and 2p + 1 pick the parents of place p.
 * A child with no crossover has only the first, and recombining that parent with itself copies it.
 */
export function select(
  state: GaState,
  last: Scored,
  { seed, generation, settings }: Turn<GaSettings>,
  listen?: (selection: number) => ((place: number) => void) | undefined,
): GaOffspring {
  const survivors = topIndexes(last.scores, settings.elites);
  const parents = new Int32Array(2 * settings.population);
  const rng = stream(streamKey(seed, generation, 'selection'));
  const coin = stream(streamKey(seed, generation, 'crossover'));
  const pick = selectorOf(last.scores, settings);
  for (let i = 2 * survivors.length; i < parents.length; i++) {
    const alone = i % 2 === 1 && coin() >= settings.crossover;
    parents[i] = alone ? parents[i - 1] : pick(rng, listen?.(i));
  }

  const key = streamKey(seed, generation, 'children');
  const mutation = mutationOf(state, settings);
  const { recombination, alpha } = settings;
  const children = (from: number, to: number): GaBatch => {
    const used: Vector[] = [];
    const indexes = new Int32Array(last.genomes.length).fill(-1);
    const pairs = parents.slice(2 * from, 2 * to).map((place) => {
      if (indexes[place] < 0) indexes[place] = used.push(last.genomes[place]) - 1;
      return indexes[place];
    });
    return { parents: Vector.pack(used), pairs, firstPlace: from, key, recombination, alpha, mutation };
  };
  return { survivors, parents, children };
}

export function make(batch: GaBatch, into: readonly Vector[]): void {
  const { parents, pairs, firstPlace, key, recombination, alpha, mutation } = batch;
  const recombine = RECOMBINATIONS[recombination];
  const genomes = Vector.unpack(parents, into[0].length);
  const mutate = vectorMutator(mutation, into[0].length);
  into.forEach((child, i) => {
    const rng = stream(key, firstPlace + i);
    recombine(genomes[pairs[2 * i]], genomes[pairs[2 * i + 1]], alpha, rng, child);
    mutate(child, rng);
  });
}

/** A boost never takes mutation below its normal values. */
export function mutationOf(state: GaState, settings: GaSettings): Mutation {
  const { mutationRate, mutationStrength, boostRate, boostStrength } = settings;
  return isStagnant(state, settings)
    ? { rate: Math.max(mutationRate, boostRate), strength: Math.max(mutationStrength, boostStrength) }
    : { rate: mutationRate, strength: mutationStrength };
}

/** Whether the next children are bred under a boost. The limit may have changed since `state.boosted` was set. */
export function isStagnant(state: GaState, settings: GaSettings): boolean {
  return state.stale >= settings.stagnationLimit;
}
