/** The same networks in neataptic, the peer. */
import neataptic from 'neataptic';
import type { Mlp } from '../../src/core/neural/mlp';

export interface PeerNetwork {
  /** Its fast forward pass, which keeps nothing for back-propagation. */
  noTraceActivate(inputs: readonly number[]): number[];
}

export function toNeataptic({ hidden, output }: Mlp): PeerNetwork {
  const { architect, methods } = neataptic;
  const inputs = hidden.weights[0].length;
  const network = new architect.Perceptron(inputs, hidden.biases.length, output.biases.length);
  const layers = [
    { layer: hidden, from: 0, first: inputs, squash: methods.activation.RELU },
    { layer: output, from: inputs, first: inputs + hidden.biases.length, squash: methods.activation.IDENTITY },
  ];
  for (const { layer, from, first, squash } of layers) {
    layer.weights.forEach((weights, neuron) => {
      const node = network.nodes[first + neuron];
      node.bias = layer.biases[neuron];
      node.squash = squash;
      for (const link of node.connections.in) link.weight = weights[network.nodes.indexOf(link.from) - from];
    });
  }
  return network;
}
