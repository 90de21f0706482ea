import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Vector } from '../../src/core/neural/vector';
import { ga } from '../../src/core/optimizers/ga/ga';
import { gaussian, integer, stream, streamKey } from '../../src/core/rng';
import { Breeder, fastBreeder } from '../../src/kernels/breeder';

test.each(['uniform', 'one-point'])('the breeder leaves %s crossover to the readable operators', (recombination) => {
  expect(fastBreeder('ga', { recombination }, 5)).toBeNull();
});

test('the breeder gives the bits of the readable genetic algorithm', () => {
  const breeder = new Breeder();
  const orders = fc.record({
    seed: fc.nat(),
    genes: fc.integer({ min: 1, max: 600 }),
    count: fc.integer({ min: 1, max: 60 }),
    scale: fc.constantFrom(0, 1, 1e6),
    alpha: fc.constantFrom(0, 0.3, 2),
    rate: fc.constantFrom(0, 1e-9, 0.01, 0.1, 0.5, 1),
  });
  fc.assert(
    fc.property(orders, ({ seed, genes, count, scale, alpha, rate }) => {
      const rng = stream(seed);
      const order = {
        parents: Float64Array.from({ length: 7 * genes }, () => scale * gaussian(rng)),
        pairs: Int32Array.from({ length: 2 * count }, () => integer(rng, 0, 6)),
        firstPlace: integer(rng, 0, 20_000),
        key: streamKey(seed, 1, 'children'),
        recombination: 'blend',
        alpha,
        mutation: { rate, strength: 0.4 },
      };
      const expected = new Float64Array(count * genes);
      ga.make(order, Vector.unpack(expected, genes));
      expect(Buffer.from(breeder.make(order, genes).buffer).equals(Buffer.from(expected.buffer))).toBe(true);
    }),
    { seed: 1, numRuns: 200 },
  );
});
