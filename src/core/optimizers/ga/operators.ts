import { GENE_LIMIT, type Vector } from '../../neural/vector';
import { gaussian, geometric, geometricLimits, integer, type Rng } from '../../rng';
import type { Mutation, Recombination } from '../conception';

/** How many places in the parents' interval a gene can take. */
const PLACES = 65_536;

type Recombine = (first: Vector, second: Vector, alpha: number, rng: Rng, child: Vector) => void;

/** Each copies a parent that is given twice. */
export const RECOMBINATIONS: Readonly<Record<Recombination, Recombine>> = { blend, uniform, 'one-point': onePoint };

/** BLX-α (Eshelman and Schaffer 1993): each gene is uniform in the parents' interval, widened by α on both sides. */
function blend(first: Vector, second: Vector, alpha: number, rng: Rng, child: Vector): void {
  const step = (1 + 2 * alpha) / PLACES;
  const lowest = step / 2 - alpha;
  // Random numbers are most of the cost, so each one's 32 bits place two genes.
  for (let gene = 0, bits = 0; gene < child.length; gene++) {
    bits = gene & 1 ? bits >>> 16 : rng.int32();
    const value = first[gene] + (lowest + (bits & (PLACES - 1)) * step) * (second[gene] - first[gene]);
    child[gene] = value > GENE_LIMIT ? GENE_LIMIT : value < -GENE_LIMIT ? -GENE_LIMIT : value;
  }
}

/** Each gene comes from either parent with equal chance (Syswerda 1989). */
function uniform(first: Vector, second: Vector, _alpha: number, rng: Rng, child: Vector): void {
  for (let gene = 0, bits = 0; gene < child.length; gene++) {
    bits = gene & 31 ? bits >>> 1 : rng.int32();
    child[gene] = bits & 1 ? second[gene] : first[gene];
  }
}

/** The first parent's genes up to a cut between two of them, and the second's from there on (Holland 1975). */
function onePoint(first: Vector, second: Vector, _alpha: number, rng: Rng, child: Vector): void {
  const cut = integer(rng, 1, child.length - 1);
  child.set(first.subarray(0, cut));
  child.set(second.subarray(cut), cut);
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
