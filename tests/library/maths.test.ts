import { expect, test } from 'vitest';
import { stream } from '../../src/core/rng';
import { atan2, cos, pow, sin, tanh } from '../../src/index';

const FUNCTIONS = { atan2, cos, pow, sin, tanh };

test.each(Object.entries(FUNCTIONS))('%s agrees with the built-in one to 13 digits', (name, own) => {
  const rng = stream(1);
  const draw = (): number => (2 * rng() - 1) * [1e-8, 1, 5, 1000][Math.floor(4 * rng())];
  let worst = 0;
  for (let tries = 0; tries < 20_000; tries++) {
    const [x, y] = name === 'pow' ? [Math.abs(draw()), 10 * rng() - 5] : [draw(), draw()];
    worst = Math.max(worst, Math.abs(own(x, y) / Math[name](x, y) - 1));
  }
  expect(worst).toBeLessThan(1e-13);
});

test.each(Object.entries(FUNCTIONS))('%s agrees with it on zeros, infinities and NaN', (name, own) => {
  const values = [0, -0, 2, -2, 0.5, -3, Infinity, -Infinity, NaN];
  const rounded = (value: number): string => value.toPrecision(12);
  for (const x of values) {
    for (const y of values) expect(rounded(own(x, y)), `${x}, ${y}`).toBe(rounded(Math[name](x, y)));
  }
});
