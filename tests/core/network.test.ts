import { expect, test } from 'vitest';
import { forward } from '../../src/core/neural/mlp';
import { Vector } from '../../src/core/neural/vector';

test('a classic genome is 176 weights, 16 biases, 48 weights and 3 biases', () => {
  const shape = { inputs: 11, hidden: 16, outputs: 3 };
  const genes = Array.from({ length: 243 }, (_, gene) => gene);
  const { hidden, output } = Vector.decode(Float64Array.from(genes), shape);
  const parts = [...hidden.weights, hidden.biases, ...output.weights, output.biases];
  expect(parts.map((part) => part.length)).toEqual([...Array(16).fill(11), 16, 16, 16, 16, 3]);
  expect(parts.flatMap((part) => [...part])).toEqual(genes);
  expect(() => Vector.decode(new Float64Array(242), shape)).toThrow(/243 genes, not 242/);
});

test('hidden neurons are ReLU, and outputs are plain sums', () => {
  const network = Vector.decode(Float64Array.of(1, 2, -3, -4, 0.5, 1, -2, 7, 3), { inputs: 2, hidden: 2, outputs: 1 });
  expect(forward(network, [1, 2])).toEqual({ hidden: [5.5, 0], outputs: [-8] });
});

test('a sum starts at the bias and takes the inputs in order', () => {
  const network = Vector.decode(Float64Array.of(1e17, -1e17, 2, 1, 1, 0), { inputs: 3, hidden: 1, outputs: 1 });
  expect(forward(network, [1, 1, 1]).outputs).toEqual([2]);
});
