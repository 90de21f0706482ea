/** Standard functions to minimise. Each has its least value, 0, at the origin, except Rosenbrock's at (1, …, 1). */
import { sum } from '../../src/core/statistics';

const over = (x, term) => sum(x.map(term));

export const sphere = (x) => over(x, (value) => value * value);
export const ellipsoid = (x) => over(x, (value, i) => 1e6 ** (i / (x.length - 1)) * value * value);
export const cigar = (x) => over(x, (value, i) => (i ? 1e6 : 1) * value * value);
export const rosenbrock = (x) => over(x.subarray(1), (value, i) => 100 * (value - x[i] ** 2) ** 2 + (1 - x[i]) ** 2);
export const ackley = (x) =>
  20 +
  Math.E -
  20 * Math.exp(-0.2 * Math.sqrt(sphere(x) / x.length)) -
  Math.exp(over(x, (value) => Math.cos(2 * Math.PI * value)) / x.length);
