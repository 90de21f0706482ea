/** The network that plays a defined task. Every neuron, hidden or output, applies `squash`. */
import type { Blueprint } from '../neural/blueprint';
import { type Genome, isVector } from '../neural/genome';
import { activate, compile, squash } from '../neural/network';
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

/** A vector gives the bits of `compile(asGraph(genome))`, without the cost of building that. */
export function brainOf(genome: Genome, blueprint: Blueprint): Brain {
  const { bias, hidden, outputs } = blueprint;
  const valuesFor = (nodes: number): Float64Array => new Float64Array(nodes).fill(1, bias, bias + 1);
  if (!isVector(genome)) {
    const network = compile(genome, blueprint);
    const values = valuesFor(network.nodes.length);
    return { values, think: () => activate(network, values) };
  }
  const values = valuesFor(bias + 1 + hidden + outputs.length);
  return {
    values,
    think() {
      layer(genome, 0, values, 0, bias, bias + 1, hidden);
      layer(genome, (bias + 1) * hidden, values, bias + 1, hidden, bias + 1 + hidden, outputs.length);
    },
  };
}

/** Reads `inputs` values at `from`, and writes `neurons` at `to`. The layer's weights, then biases, begin at `gene`. */
function layer(
  genome: Vector,
  gene: number,
  values: Float64Array,
  from: number,
  inputs: number,
  to: number,
  neurons: number,
): void {
  const biases = gene + inputs * neurons;
  for (let neuron = 0, weight = gene; neuron < neurons; neuron++) {
    let total = 0;
    for (let input = 0; input < inputs; input++) total += values[from + input] * genome[weight++];
    values[to + neuron] = squash(total + genome[biases + neuron]);
  }
}
