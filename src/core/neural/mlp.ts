/** A network with one hidden layer of ReLU neurons. */

export interface Shape {
  readonly inputs: number;
  readonly hidden: number;
  readonly outputs: number;
}

export interface Layer {
  /** `weights[neuron][input]` */
  readonly weights: readonly Float64Array[];
  readonly biases: Float64Array;
}

export interface Mlp {
  readonly hidden: Layer;
  readonly output: Layer;
}

export interface Activity {
  readonly hidden: readonly number[];
  /** The sums before the sigmoid. An output is on when its sum is above 0; the sigmoid is only for display. */
  readonly outputs: readonly number[];
}

export function forward(network: Mlp, inputs: readonly number[]): Activity {
  const hidden = sums(network.hidden, inputs).map((sum) => (sum > 0 ? sum : 0));
  return { hidden, outputs: sums(network.output, hidden) };
}

// The order of the additions is part of the rules: the bias first, then the inputs by index.
function sums(layer: Layer, inputs: readonly number[]): number[] {
  return layer.weights.map((weights, neuron) => {
    let sum = layer.biases[neuron];
    for (let i = 0; i < inputs.length; i++) sum += weights[i] * inputs[i];
    return sum;
  });
}
