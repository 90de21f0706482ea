/** What a graph got from each parent and from mutation, found by lining their connections up by innovation. */
import type { NodeId } from '../../core/neural/blueprint';
import { type Connection, type GraphGenome, hiddenOf } from '../../core/neural/graph';

/** `added` and `reweighed` are the work of mutation. The rest say whose weight the child has. */
export const SOURCES = ['added', 'reweighed', 'first', 'second', 'both'] as const;
export type Source = (typeof SOURCES)[number];

export interface Inherited {
  readonly child: Connection;
  /** The same connection in each parent, where that has it. */
  readonly parents: readonly (Connection | undefined)[];
  readonly source: Source;
}

export interface Heredity {
  /** In the order of `SOURCES`. */
  readonly connections: readonly Inherited[];
  readonly newNeurons: readonly NodeId[];
  /** Those that differ from the first parent's. */
  readonly traits: readonly { readonly key: string; readonly before: number; readonly after: number }[];
}

/** A child has the shape and the traits of its first parent, so any other connection is new even if the second has it too. */
export function heredityOf(genome: GraphGenome, from: readonly GraphGenome[]): Heredity {
  const byInnovation = from.map(({ wires }) => new Map(wires.map((each) => [each.innovation, each])));
  const connections = genome.wires.map((child): Inherited => {
    const parents = byInnovation.map((all) => all.get(child.innovation));
    const [first, second] = parents.map((each) => each?.weight === child.weight);
    const source = !parents[0] ? 'added' : first && second ? 'both' : first ? 'first' : second ? 'second' : 'reweighed';
    return { child, parents, source };
  });
  const old = hiddenOf(from[0]);
  return {
    connections: connections.sort((a, b) => SOURCES.indexOf(a.source) - SOURCES.indexOf(b.source)),
    newNeurons: hiddenOf(genome).filter((neuron) => !old.includes(neuron)),
    traits: Object.entries(genome.traits)
      .map(([key, after]) => ({ key, before: from[0].traits[key] ?? after, after }))
      .filter(({ before, after }) => before !== after),
  };
}
