/** The network that plays a defined task. Every neuron, hidden or output, applies `squash`. */
import type { Blueprint } from '../neural/blueprint';
import { type Genome, isVector } from '../neural/genome';
import { activate, compile, type Network, squash } from '../neural/network';
import type { Vector } from '../neural/vector';
import type { TaskDefinition } from './definitions';

export interface Brain {
  /** In the order of `Network.nodes`: the inputs, the bias, the hidden neurons, the outputs. */
  readonly values: Float64Array;
  /** Reads the inputs from the start of `values`, and fills in the rest. */
  think(): void;
}

/** The ids count through the inputs, the bias and the outputs. */
export function blueprintOf({ inputs, outputs }: TaskDefinition, hidden: number): Blueprint {
  const bias = inputs.length;
  return {
    inputs: [...inputs.keys(), bias],
    bias,
    outputs: outputs.map((_, index) => bias + 1 + index),
    hidden,
    traits: [],
  };
}

export function brainOf(genome: Genome, blueprint: Blueprint): Brain {
  return isVector(genome) ? new VectorBrain(genome, blueprint) : new GraphBrain(compile(genome, blueprint));
}

class GraphBrain implements Brain {
  readonly values: Float64Array;
  private readonly network: Network;

  constructor(network: Network) {
    this.network = network;
    this.values = new Float64Array(network.nodes.length);
    this.values[network.inputCount - 1] = 1;
  }

  think(): void {
    activate(this.network, this.values);
  }
}

/** It gives the bits of `compile(asGraph(genome))`, without the cost of building that. */
class VectorBrain implements Brain {
  readonly values: Float64Array;
  private readonly genome: Vector;
  private readonly inputs: number;
  private readonly hidden: number;

  constructor(genome: Vector, { bias, hidden, outputs }: Blueprint) {
    this.genome = genome;
    this.inputs = bias;
    this.hidden = hidden;
    this.values = new Float64Array(bias + 1 + hidden + outputs.length);
    this.values[bias] = 1;
  }

  think(): void {
    const { genome, values, inputs, hidden } = this;
    const first = inputs + 1;
    let gene = 0;
    let bias = inputs * hidden;
    let node = first;
    // Four sums side by side read each input once, and do not wait for one another.
    for (; node + 4 <= first + hidden; node += 4, bias += 4, gene += 3 * inputs) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      for (let input = 0; input < inputs; input++, gene++) {
        const value = values[input];
        a += value * genome[gene];
        b += value * genome[gene + inputs];
        c += value * genome[gene + 2 * inputs];
        d += value * genome[gene + 3 * inputs];
      }
      values[node] = squash(a + genome[bias]);
      values[node + 1] = squash(b + genome[bias + 1]);
      values[node + 2] = squash(c + genome[bias + 2]);
      values[node + 3] = squash(d + genome[bias + 3]);
    }
    for (; node < first + hidden; node++) {
      let total = 0;
      for (let input = 0; input < inputs; input++) total += values[input] * genome[gene++];
      values[node] = squash(total + genome[bias++]);
    }
    gene = bias;
    bias += hidden * (values.length - node);
    for (; node < values.length; node++) {
      let total = 0;
      for (let neuron = 0; neuron < hidden; neuron++) total += values[first + neuron] * genome[gene++];
      values[node] = squash(total + genome[bias++]);
    }
  }
}
