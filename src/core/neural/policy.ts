/** A network of either encoding as a plain list of nodes, from an observation to actions. An exported champion holds one. */
import { sinTurns } from '../maths';
import { plural } from '../words';
import { type Blueprint, isHidden, type NodeId } from './blueprint';
import type { Layer, Mlp } from './mlp';
import { type Network, squash } from './network';

const ACTIVATIONS = {
  relu: (sum: number) => (sum > 0 ? sum : 0),
  squash,
  step: (sum: number) => (sum > 0 ? 1 : 0),
};

export type Activation = keyof typeof ACTIVATIONS;

export type PolicyNode = { readonly name: string } & (
  | { readonly kind: 'input'; readonly index: number }
  /** Always 1. */
  | { readonly kind: 'constant' }
  /** A sine wave of the observation at `index`, which is the time in seconds, counted in frames of 1 / `rate`. */
  | { readonly kind: 'clock'; readonly index: number; readonly hertz: number; readonly rate: number }
  /** `from` holds places of earlier nodes. The order of the sum is part of the rules: the bias, then as listed. */
  | {
      readonly kind: 'neuron';
      readonly activation: Activation;
      readonly bias: number;
      readonly from: readonly number[];
      readonly weights: readonly number[];
    }
);

export interface Policy {
  readonly observations: readonly string[];
  readonly actions: readonly string[];
  /** The last of them give the actions. */
  readonly nodes: readonly PolicyNode[];
}

/** It observes the blueprint's inputs, less the bias. `output` is the activation of the actions. */
export function graphPolicy(
  { nodes, inputCount, starts, sources, weights }: Network,
  { inputs, bias, outputs }: Blueprint,
  nameOf: (node: NodeId) => string,
  output: Activation = 'squash',
): Policy {
  const senses = inputs.filter((node) => node !== bias);
  return {
    observations: senses.map(nameOf),
    actions: outputs.map(nameOf),
    nodes: nodes.map((node, place): PolicyNode => {
      const name = isHidden(node) ? `Neuron ${-node}` : nameOf(node);
      if (node === bias) return { name, kind: 'constant' };
      if (place < inputCount) return { name, kind: 'input', index: senses.indexOf(node) };
      const [start, end] = starts.subarray(place - inputCount);
      return {
        name,
        kind: 'neuron',
        activation: isHidden(node) ? 'squash' : output,
        bias: 0,
        from: [...sources.subarray(start, end)],
        weights: [...weights.subarray(start, end)],
      };
    }),
  };
}

/** As `forward` computes it, with `output` as the activation of the actions. */
export function mlpPolicy(
  network: Mlp,
  observations: readonly string[],
  actions: readonly string[],
  output: Activation,
): Policy {
  const nodes = observations.map((name, index): PolicyNode => ({ name, kind: 'input', index }));
  const add = ({ weights, biases }: Layer, activation: Activation, names?: readonly string[]): void => {
    const end = nodes.length;
    for (const [neuron, row] of weights.entries()) {
      nodes.push({
        name: names?.[neuron] ?? `Neuron ${nodes.length - observations.length + 1}`,
        kind: 'neuron',
        activation,
        bias: biases[neuron],
        from: Array.from(row, (_, source) => end - row.length + source),
        weights: [...row],
      });
    }
  };
  add(network.hidden, 'relu');
  if (network.second) add(network.second, 'relu');
  add(network.output, output, actions);
  return { observations, actions, nodes };
}

/** Throws a `RangeError` unless the observation has a number for each name. */
export function act({ observations, actions, nodes }: Policy, observation: ArrayLike<number>): number[] {
  if (observation?.length !== observations.length) {
    throw new RangeError(`act takes a list of ${plural(observations.length, 'number')}.`);
  }
  const values: number[] = [];
  for (const node of nodes) values.push(nodeValue(node, observation, values));
  return values.slice(-actions.length);
}

function nodeValue(node: PolicyNode, observation: ArrayLike<number>, values: readonly number[]): number {
  if (node.kind === 'input') return observation[node.index];
  if (node.kind === 'constant') return 1;
  if (node.kind === 'clock')
    return sinTurns((node.hertz * Math.round(observation[node.index] * node.rate)) / node.rate);
  let sum = node.bias;
  for (let i = 0; i < node.from.length; i++) sum += node.weights[i] * values[node.from[i]];
  return ACTIVATIONS[node.activation](sum);
}
