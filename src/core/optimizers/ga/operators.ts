import { GENE_LIMIT, type Vector } from '../../neural/vector';
import { gaussian, geometric, geometricLimits, integer, type Rng } from '../../rng';
import { beats } from '../../statistics';
import type { Mutation } from '../conception';

/** How many places in the parents' interval a gene can take. */
const PLACES = 65_536;

/** The place of the best of `size` entrants, drawn with replacement. `onEntrant` hears of each. */
export function tournament(scores: Float64Array, size: number, rng: Rng, onEntrant?: (place: number) => void): number {
  let winner = -1;
  for (let round = 0; round < size; round++) {
    const entrant = integer(rng, 0, scores.length - 1);
    onEntrant?.(entrant);
    if (winner < 0 || beats(scores[entrant], scores[winner])) winner = entrant;
  }
  return winner;
}

/** BLX-α (Eshelman and Schaffer 1993): each gene is uniform in the parents' interval, widened by α on both sides. */
export function blend(first: Vector, second: Vector, alpha: number, rng: Rng, child: Vector): void {
  const step = (1 + 2 * alpha) / PLACES;
  const lowest = step / 2 - alpha;
  // Random numbers are most of the cost, so each one's 32 bits place two genes.
  for (let gene = 0, bits = 0; gene < child.length; gene++) {
    bits = gene & 1 ? bits >>> 16 : rng.int32();
    const value = first[gene] + (lowest + (bits & (PLACES - 1)) * step) * (second[gene] - first[gene]);
    child[gene] = value > GENE_LIMIT ? GENE_LIMIT : value < -GENE_LIMIT ? -GENE_LIMIT : value;
  }
}

/** Gives a function that adds Gaussian noise to some of a child's genes, in place. It draws the gaps between them. */
export function vectorMutator({ rate, strength }: Mutation, genes: number): (child: Vector, rng: Rng) => void {
  const limits = geometricLimits(rate, genes);
  return (child, rng) => {
    for (let gene = geometric(rng, limits); gene < genes; gene += 1 + geometric(rng, limits)) {
      child[gene] += strength * gaussian(rng);
    }
  };
}
