import { expect, test } from 'vitest';
import { cma } from '../../src/core/optimizers/cma';
import { mean } from '../../src/core/statistics';
import { ackley, cigar, ellipsoid, rosenbrock, sphere } from '../support/test-functions';

const N = 10;

/** Evaluations until the function is below `target`, or Infinity, and the last state. */
function minimise(f, { seed = 1, population = 11, target = 1e-10, most = 40_000 } = {}) {
  const settings = { population, sigma: 1 };
  const start = new Float64Array(N).fill(3);
  let state = cma.tell(
    cma.init(new Float64Array(N).fill(1)),
    { genomes: [start], scores: Float64Array.of(0) },
    { settings },
  ).state;
  for (let generation = 1; generation * population <= most; generation++) {
    const turn = { seed, generation, settings };
    const genomes = Array.from({ length: population }, () => new Float64Array(N));
    cma.make(cma.ask(state, null, turn).children(0, population), genomes);
    const scores = Float64Array.from(genomes, (x) => -f(x));
    if (-Math.max(...scores) < target) return { evaluations: generation * population, state };
    state = cma.tell(state, { genomes, scores }, turn).state;
  }
  return { evaluations: Infinity, state };
}

// The limits leave room above what CMA-ES is known to need in 10 dimensions. Without adaptation none is met.
test.each([
  ['sphere', sphere, {}, 2500],
  ['ellipsoid', ellipsoid, {}, 4500],
  ['cigar', cigar, {}, 5000],
  ['Rosenbrock valley', rosenbrock, { target: 0.1 }, 40_000],
  ['Ackley function', ackley, { population: 50, target: 1e-6 }, 12_000],
])('the %s is solved on most seeds', (_name, f, options, limit) => {
  const costs = [1, 2, 3].map((seed) => minimise(f, { seed, ...options }).evaluations);
  expect(costs.toSorted((a, b) => a - b)[1]).toBeLessThan(limit);
});

test('the variances learn the scales of the ellipsoid', () => {
  const { variances } = minimise(ellipsoid).state;
  expect(Math.abs(Math.log10(variances[0] / variances[N - 1]) - 6)).toBeLessThan(1);
});

test('place 0 is the centre, and the rest spread around it as the state says', () => {
  const state = { ...cma.init(Float64Array.of(1, 4)), centre: Float64Array.of(5, -2), step: 0.5 };
  const genomes = Array.from({ length: 4000 }, () => new Float64Array(2));
  cma.make(cma.ask(state, null, { seed: 1, generation: 1 }).children(0, 4000), genomes);
  expect(genomes[0]).toEqual(state.centre);
  for (const [gene, spread] of [0.5, 2].entries()) {
    const moves = genomes.map((genome) => (genome[gene] - state.centre[gene]) / spread);
    expect(mean(moves)).toBeCloseTo(0, 1);
    expect(mean(moves.map((move) => move * move))).toBeCloseTo(1, 1);
  }
});

test('a flat function and an endless slope leave every number finite', () => {
  for (const f of [() => 1, (x) => 1e9 - x[0]]) {
    for (const population of [2, 3, 40]) {
      const { centre, step, variances } = minimise(f, { population, most: 2000 * population }).state;
      expect([...centre, step, ...variances].every(Number.isFinite)).toBe(true);
    }
  }
});
