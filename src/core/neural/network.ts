/** A genome, compiled once into flat arrays that run without a lookup. */
import { type Blueprint, isHidden, type NodeId } from './blueprint';
import { type Connection, type GraphGenome, hiddenOf } from './graph';

export interface Network {
  /** The inputs, the hidden neurons with each after all that feed it, then the outputs. Values are in this order. */
  readonly nodes: readonly NodeId[];
  readonly inputCount: number;
  /** The connections into the k-th node after the inputs are those from `starts[k]` up to `starts[k + 1]`. */
  readonly starts: Int32Array;
  /** Indexes into `nodes`. */
  readonly sources: Int32Array;
  readonly weights: Float64Array;
}

/** Connections that are off, or that come from an input which the blueprint lacks, are left out. */
export function compile(genome: GraphGenome, { inputs, outputs }: Pick<Blueprint, 'inputs' | 'outputs'>): Network {
  const known = new Set(inputs);
  const into = new Map<NodeId, Connection[]>([...hiddenOf(genome), ...outputs].map((node) => [node, []]));
  for (const connection of genome.wires)
    if (connection.on && (isHidden(connection.from) || known.has(connection.from)))
      into.get(connection.to)?.push(connection);

  const ordered = new Set<NodeId>();
  const place = (node: NodeId): void => {
    if (!isHidden(node) || ordered.has(node)) return;
    for (const { from } of into.get(node) ?? []) place(from);
    ordered.add(node);
  };
  for (const node of into.keys()) place(node);

  const nodes = [...inputs, ...ordered, ...outputs];
  const indexes = new Map(nodes.map((node, index) => [node, index]));
  const lists = nodes.slice(inputs.length).map((node) => into.get(node) ?? []);
  const starts = new Int32Array(lists.length + 1);
  for (const [index, list] of lists.entries()) starts[index + 1] = starts[index] + list.length;
  const connections = lists.flat();
  return {
    nodes,
    inputCount: inputs.length,
    starts,
    sources: new Int32Array(connections.map(({ from }) => indexes.get(from) as number)),
    weights: new Float64Array(connections.map(({ weight }) => weight)),
  };
}

/** From -1 to 1, and as steep as the identity around 0. */
export function squash(total: number): number {
  return total / Math.sqrt(1 + total * total);
}

/** Reads the inputs from the start of `values`, and fills in the rest. */
export function activate(network: Network, values: Float64Array, activation: (sum: number) => number = squash): void {
  const { inputCount, starts, sources, weights } = network;
  for (let node = 0; node < starts.length - 1; node++) {
    let total = 0;
    for (let connection = starts[node]; connection < starts[node + 1]; connection++)
      total += values[sources[connection]] * weights[connection];
    values[inputCount + node] = activation(total);
  }
}
