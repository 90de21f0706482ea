/** A network with one or two hidden layers of ReLU neurons. */

export interface Shape {
  readonly inputs: number;
  readonly hidden: number;
  /** The size of a second hidden layer. At 0, or without this, there is none. */
  readonly second?: number;
  readonly outputs: number;
}

export interface Layer {
  /** `weights[neuron][input]` */
  readonly weights: readonly Float64Array[];
  readonly biases: Float64Array;
}

export interface Mlp {
  readonly hidden: Layer;
  readonly second?: Layer;
  readonly output: Layer;
}

export interface Activity {
  /** Of one layer after the other. */
  readonly hidden: readonly number[];
  /** The sums before the sigmoid. An output is on when its sum is above 0; the sigmoid is only for display. */
  readonly outputs: readonly number[];
}

export function forward(network: Mlp, inputs: readonly number[]): Activity {
  const fire = (layer: Layer, from: readonly number[]) => sums(layer, from).map((sum) => (sum > 0 ? sum : 0));
  const hidden = fire(network.hidden, inputs);
  const second = network.second && fire(network.second, hidden);
  return { hidden: second ? hidden.concat(second) : hidden, outputs: sums(network.output, second ?? hidden) };
}

// The order of the additions is part of the rules: the bias first, then the inputs by index.
function sums(layer: Layer, inputs: readonly number[]): number[] {
  return layer.weights.map((weights, neuron) => {
    let sum = layer.biases[neuron];
    for (let i = 0; i < inputs.length; i++) sum += weights[i] * inputs[i];
    return sum;
  });
}
