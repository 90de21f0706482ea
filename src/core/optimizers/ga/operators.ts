import type { Genome } from '../../neural/genome';
import { gaussian, integer, type Rng } from '../../rng';
import { beats } from '../../statistics';

export interface Mutation {
  /** The chance of each gene. */
  readonly rate: number;
  /** The spread of the noise. */
  readonly strength: number;
}

/** Genes stay within this. Blending with a large α widens them without end, and would reach infinity and then NaN. */
export const GENE_LIMIT = 1e6;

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
export function blend(first: Genome, second: Genome, alpha: number, rng: Rng, child: Genome): void {
  const reach = 1 + 2 * alpha;
  for (let gene = 0; gene < child.length; gene++) {
    const value = first[gene] + (rng() * reach - alpha) * (second[gene] - first[gene]);
    child[gene] = Math.abs(value) > GENE_LIMIT ? Math.sign(value) * GENE_LIMIT : value;
  }
}

/** Adds Gaussian noise to some genes, in place. */
export function mutate(child: Genome, { rate, strength }: Mutation, rng: Rng): void {
  for (let gene = 0; gene < child.length; gene++) if (rng() < rate) child[gene] += strength * gaussian(rng);
}
