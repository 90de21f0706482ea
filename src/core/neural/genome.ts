/** What can be done with a genome of either encoding. */
import type { Blueprint, NodeId } from './blueprint';
import { distance, type GraphGenome } from './graph';
import type { Vector } from './vector';
import { endsOf, vectorAsGraph } from './vector-layout';

export type Encoding = 'vector' | 'graph';
export type Genome = Vector | GraphGenome;

const PAIRS = 32;

export function isVector(genome: Genome): genome is Vector {
  return genome instanceof Float64Array;
}

/** One that stands alone. A vector may be a view, which would keep all its siblings alive and be posted with them. */
export function detached<G extends Genome>(genome: G): G {
  return isVector(genome) ? (genome.slice() as G) : genome;
}

export function asGraph(genome: Genome, blueprint: Blueprint): GraphGenome {
  return isVector(genome) ? vectorAsGraph(genome, blueprint) : genome;
}

/** A copy with every connection out of these nodes cut, which is the same as their reading 0. */
export function cutNodes(genome: Genome, blueprint: Blueprint, nodes: readonly NodeId[]): Genome {
  if (!isVector(genome)) {
    return {
      ...genome,
      wires: genome.wires.map((each) => (nodes.includes(each.from) ? { ...each, on: false } : each)),
    };
  }
  const cut = genome.slice();
  if (nodes.length > 0)
    for (const [gene, [from]] of endsOf(blueprint).entries()) if (nodes.includes(from)) cut[gene] = 0;
  return cut;
}

/**
 * How far apart two genomes are, averaged over an even sample of pairs: for vectors the root mean square difference of a
 * gene, and for graphs the connections that only one has plus the mean difference in weight of the rest.
 */
export function diversityOf(genomes: readonly Genome[]): number {
  const half = genomes.length >> 1;
  const pairs = Math.min(PAIRS, half);
  let total = 0;
  for (let pair = 0; pair < pairs; pair++) {
    const place = Math.floor((pair * half) / pairs);
    const [first, second] = [genomes[place], genomes[genomes.length - 1 - place]];
    total += isVector(first) ? rootMeanSquare(first, second as Vector) : distance(first, second as GraphGenome, 1);
  }
  return total / pairs;
}

function rootMeanSquare(first: Vector, second: Vector): number {
  let squares = 0;
  for (let gene = 0; gene < first.length; gene++)
    squares += (first[gene] - second[gene]) * (first[gene] - second[gene]);
  return Math.sqrt(squares / first.length);
}
