import { expect, test } from 'vitest';
import { gaussian, integer, stream, streamKey } from '../../src/core/rng';
import { correlation, moments, sigmasOff } from '../support/moments';

const KEY = streamKey(1, 0, 'test');
const draw = (count, next) => Float64Array.from({ length: count }, (_, i) => next(i));

test('a stream repeats, and seed, generation, purpose and index each give another', () => {
  const start = (seed, generation, purpose, index) => {
    const rng = stream(streamKey(seed, generation, purpose), index);
    return draw(4, () => rng()).join();
  };
  expect(start(1, 11, 'a', 0)).toBe(start(1, 11, 'a', 0));
  const starts = [start(1, 11, 'a', 0), start(2, 11, 'a', 0), start(11, 1, 'a', 0), start(1, 12, 'a', 0)];
  expect(new Set([...starts, start(1, 11, 'b', 0), start(1, 11, 'a', 1)]).size).toBe(6);
});

test('the first draws of neighbouring streams are uniform and unrelated', () => {
  const firsts = draw(40_000, (index) => stream(KEY, index)());
  expect(firsts.every((value) => value >= 0 && value < 1)).toBe(true);
  expect(Math.abs(moments(firsts).mean - 0.5)).toBeLessThan(0.007);
  expect(moments(firsts).spread).toBeCloseTo(Math.sqrt(1 / 12), 2);
  expect(Math.abs(correlation(firsts.subarray(1), firsts.subarray(0, -1)))).toBeLessThan(0.025);
});

test('integer gives each value equally often, both ends included', () => {
  const rng = stream(KEY);
  const values = draw(50_000, () => integer(rng, -2, 2));
  expect(new Set(values)).toEqual(new Set([-2, -1, 0, 1, 2]));
  for (const value of new Set(values)) {
    expect(sigmasOff(values.filter((other) => other === value).length, values.length, 0.2)).toBeLessThan(4.5);
  }
});

test('gaussian has the moments and both tails of the bell curve', () => {
  const rng = stream(KEY);
  const values = draw(1_000_000, () => gaussian(rng));
  const { mean, spread, skew, kurtosis } = moments(values);
  expect(mean).toBeCloseTo(0, 2);
  expect(spread).toBeCloseTo(1, 2);
  expect(Math.abs(skew)).toBeLessThan(0.012);
  expect(Math.abs(kurtosis - 3)).toBeLessThan(0.025);
  const beyond = { 0.25: 0.401294, 1: 0.158655, 2: 0.02275, 3: 1.3499e-3, 3.5: 2.3263e-4, 4: 3.1671e-5 };
  for (const [x, chance] of Object.entries(beyond)) {
    for (const side of [-1, 1]) {
      const count = values.filter((value) => side * value > +x).length;
      expect(sigmasOff(count, values.length, chance), `beyond ${side * +x}`).toBeLessThan(4.5);
    }
  }
});
