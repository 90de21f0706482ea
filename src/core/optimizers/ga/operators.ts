import { log } from '../../maths';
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
export function blend(first: Genome, second: Genome, alpha: number, rng: Rng, child: Genome): void {
  const reach = 1 + 2 * alpha;
  const mix = (gene: number, place: number): void => {
    const value = first[gene] + (place * reach - alpha) * (second[gene] - first[gene]);
    child[gene] = Math.abs(value) > GENE_LIMIT ? Math.sign(value) * GENE_LIMIT : value;
  };
  // Random numbers are most of the cost, so each one's 32 bits place two genes.
  for (let gene = 0; gene < child.length; gene += 2) {
    const draw = rng() * PLACES;
    const whole = draw | 0;
    mix(gene, (whole + 0.5) / PLACES);
    if (gene + 1 < child.length) mix(gene + 1, draw - whole + 0.5 / PLACES);
  }
}

/** Adds Gaussian noise to some genes, in place. It draws the gaps between them, which are geometric. */
export function mutate(child: Genome, { rate, strength }: Mutation, rng: Rng): void {
  const logOfSpared = log(1 - rate);
  if (logOfSpared === 0) return;
  for (let gene = -1; ; ) {
    const gap = log(1 - rng()) / logOfSpared;
    if (gap >= child.length - gene - 1) return;
    gene += 1 + (gap | 0);
    child[gene] += strength * gaussian(rng);
  }
}
