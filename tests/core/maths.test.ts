import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exp, log, sigmoid } from '../../src/core/maths';

const RUNS = { seed: 1, numRuns: 3000 };
const between = (min, max) =>
  fc.oneof(
    fc.double({ min, max, noNaN: true }),
    fc.nat(1e9).map((share) => min + (max - min) * (share / 1e9)),
  );

function expectNear(actual, expected) {
  expect(Math.abs(actual - expected)).toBeLessThanOrEqual(2e-15 * Math.abs(expected));
}

test('log agrees with the built-in, from the smallest number to the largest', () => {
  const anyPositive = fc.oneof(between(Number.MIN_VALUE, Number.MAX_VALUE), between(0.5, 2));
  fc.assert(
    fc.property(anyPositive, (x) => expectNear(log(x), Math.log(x))),
    RUNS,
  );
});

test('exp and sigmoid agree with the built-in', () => {
  fc.assert(
    fc.property(between(-707, 707), (x) => {
      expectNear(exp(x), Math.exp(x));
      expectNear(sigmoid(x), 1 / (1 + Math.exp(-x)));
    }),
    RUNS,
  );
});

test('the ends of the ranges', () => {
  expect([0, 1, -1, Infinity, NaN].map(log)).toEqual([-Infinity, 0, NaN, Infinity, NaN]);
  expect([0, -1000, 1000, -Infinity, Infinity, NaN].map(exp)).toEqual([1, 0, Infinity, 0, Infinity, NaN]);
  expect([-1e9, 0, 1e9].map(sigmoid)).toEqual([0, 0.5, 1]);
});
