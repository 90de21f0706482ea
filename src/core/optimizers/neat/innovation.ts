/** Historical markings: the same new connection, or the same split, gets the same number wherever it arises. */

import type { NodeId } from '../../neural/blueprint';
import type { Connection, GraphGenome } from '../../neural/graph';

/** How many numbers have been given out. */
export interface Counters {
  readonly wires: number;
  readonly neurons: number;
}

export interface Innovations {
  connection(from: NodeId, to: NodeId): number;
  /** The neuron that splits this connection. */
  neuron(split: Connection): NodeId;
  counters(): Counters;
}

export const NO_INNOVATIONS: Counters = { wires: 0, neurons: 0 };

/** Lasts one generation. It knows the connections of the living alone, so memory stays flat however long a run goes on. */
export function trackInnovations(counters: Counters, living: readonly GraphGenome[]): Innovations {
  let { wires, neurons } = counters;
  const known = new Map<NodeId, Map<NodeId, number>>();
  const splits = new Map<number, NodeId>();
  const outOf = (from: NodeId): Map<NodeId, number> => {
    let targets = known.get(from);
    if (!targets) {
      targets = new Map();
      known.set(from, targets);
    }
    return targets;
  };
  for (const genome of living) for (const { from, to, innovation } of genome.wires) outOf(from).set(to, innovation);
  return {
    connection(from, to) {
      const innovation = outOf(from).get(to) ?? wires++;
      outOf(from).set(to, innovation);
      return innovation;
    },
    neuron({ innovation }) {
      const neuron = splits.get(innovation) ?? -++neurons;
      splits.set(innovation, neuron);
      return neuron;
    },
    counters: () => ({ wires, neurons }),
  };
}
