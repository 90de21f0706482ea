import { expect, test } from 'vitest';
import { es } from '../../src/core/optimizers/es';
import { defaults } from '../../src/core/settings';
import { mean, median } from '../../src/core/statistics';
import { ackley, ellipsoid, rosenbrock, sphere } from '../support/test-functions';

const START = new Float64Array(10).fill(3);

function childrenOf(state, turn, from = 0, to = turn.settings.population) {
  const genomes = Array.from({ length: to - from }, () => new Float64Array(state.centre.length));
  es.make(es.ask(state, null, turn).children(from, to), genomes);
  return genomes;
}

/** The state at the start and after each generation, and the last turn. */
function minimise(f, generations, { seed = 1, start = START, scales = start.map(() => 1), ...set } = {}) {
  const settings = { ...defaults(es), population: 21, weightDecay: 0, ...set };
  const states = [es.tell(es.init(scales), { genomes: [start], scores: Float64Array.of(0) }, { settings }).state];
  for (let generation = 1; generation <= generations; generation++) {
    const turn = { seed, generation, settings };
    const genomes = childrenOf(states.at(-1), turn);
    states.push(es.tell(states.at(-1), { genomes, scores: Float64Array.from(genomes, (x) => -f(x)) }, turn).state);
  }
  return { states, last: states.at(-1), turn: { seed, generation: generations + 1, settings } };
}

// From the start, these are 90, 11 million, 32,000 and 9.
test.each([
  ['sphere', sphere, 400, { noise: 0.1, rateHalfLife: 30 }, 1e-6],
  ['ellipsoid', ellipsoid, 1500, { noise: 0.01, population: 51, rateHalfLife: 300 }, 100],
  ['Rosenbrock valley', rosenbrock, 1500, { noise: 0.01, learningRate: 0.1, rateHalfLife: 400 }, 5],
  ['Ackley function', ackley, 400, { noise: 0.5, population: 51, rateHalfLife: 40 }, 0.01],
  ['sphere, by one pair', sphere, 1500, { noise: 0.1, population: 2, rateHalfLife: 150 }, 1e-3],
  ['sphere, with a sample that has no mirror', sphere, 1500, { noise: 0.1, population: 4, rateHalfLife: 150 }, 1e-2],
])('the %s is minimised on most seeds', (_name, f, generations, set, limit) => {
  expect(median([1, 2, 3].map((seed) => f(minimise(f, generations, { seed, ...set }).last.centre)))).toBeLessThan(
    limit,
  );
});

test('place 0 is the average, and the rest are mirrored pairs, however they are split', () => {
  const [start, scales] = [Float64Array.of(5, -2), Float64Array.of(1, 4)];
  const { last, turn } = minimise(sphere, 1, { start, scales, population: 4001, noise: 0.5, averaging: 9 });
  const [first, ...samples] = childrenOf(last, turn);
  expect(first).toEqual(last.average);
  for (const [gene, spread] of [0.5, 2].entries()) {
    const moves = samples.map((genome) => (genome[gene] - last.centre[gene]) / spread);
    expect(moves.every((move, index) => Math.abs(move + moves[index ^ 1]) < 1e-12)).toBe(true);
    expect(mean(moves.map((move) => move * move))).toBeCloseTo(1, 1);
  }
  for (const from of [1, 2]) expect(childrenOf(last, turn, from, 6)).toEqual(samples.slice(from - 1, 5));
});

test('only the order of scores counts', () => {
  expect(minimise((x) => 7 * sphere(x) ** 3 - 100, 20).last).toEqual(minimise(sphere, 20).last);
});

test("the centre follows Adam's formula on the centred ranks", () => {
  const { states, turn } = minimise((x) => -x[0], 3, { start: Float64Array.of(0), population: 5, learningRate: 0.3 });
  let [m, v, x] = [0, 0, 0];
  for (const t of [1, 2, 3]) {
    const samples = childrenOf(states[t - 1], { ...turn, generation: t }).slice(1);
    const noises = samples.map(([gene]) => (gene - x) / turn.settings.noise).sort((a, b) => a - b);
    const g = mean(noises.map((noise, rank) => noise * (rank / 3 - 0.5)));
    m = 0.9 * m + 0.1 * g;
    v = 0.999 * v + 0.001 * g * g;
    x += (0.3 * m) / (1 - 0.9 ** t) / (Math.sqrt(v / (1 - 0.999 ** t)) + 1e-8);
    expect(states[t].centre[0]).toBeCloseTo(x, 10);
  }
});

test('with equal scores only weight decay moves the centre, at a rate that halves on time', () => {
  for (const population of [2, 3, 4]) expect(minimise(() => 1, 5, { population }).last.centre).toEqual(START);
  const { states } = minimise(() => 1, 11, { learningRate: 0.5, weightDecay: 0.1, rateHalfLife: 10 });
  const shrinking = (t) => 1 - states[t + 1].centre[0] / states[t].centre[0];
  expect(shrinking(0)).toBeCloseTo(0.05, 10);
  expect(shrinking(10)).toBeCloseTo(0.025, 10);
});

test('the average is the mean of the centres so far, and ends nearer the optimum than a jittering centre', () => {
  const { states, last } = minimise(sphere, 400, { averaging: 50 });
  expect(states[9].average[0]).toBeCloseTo(mean(states.slice(0, 10).map(({ centre }) => centre[0])), 10);
  expect(sphere(last.average)).toBeLessThan(sphere(last.centre) / 10);
});
