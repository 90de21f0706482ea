import { expect, test } from 'vitest';
import { bootstrapInterval } from '../../src/core/experiment/bootstrap';
import { compare } from '../../src/core/experiment/compare';
import { curveRows, runRows, variantRows } from '../../src/core/experiment/rows';
import { formatFigure, sentenceOf } from '../../src/core/experiment/sentence';
import { gaussian, stream } from '../../src/core/rng';

/** A run whose generations cost `step` each and end on these scores. It succeeds from 10. */
function run(variant, seed, scores, { step = 10, ...more } = {}) {
  const curve = scores.map((best, generation) => ({
    generation,
    cost: step * (generation + 1),
    best,
    succeeded: best >= 10,
  }));
  const { cost, best, succeeded } = curve.at(-1);
  return { variant, seed, curve, cost, best, succeeded, allowed: cost, scale: '', summary: {}, hash: 'h', ...more };
}

function sentences(columns) {
  const names = Object.keys(columns);
  const comparison = compare(
    names,
    names.flatMap((name) => columns[name].map((score, seed) => run(name, seed, [score]))),
  );
  return comparison.differences.map((difference) => sentenceOf(comparison, difference, 'm'));
}

const SHAPES = {
  bell: gaussian,
  skewed: (rng) => Math.exp(1.5 * gaussian(rng)),
  ceiling: (rng) => (rng() < 0.7 ? 100 : 100 * rng()),
};

function shareCalledReal({ shape, seeds, variants = 2, shift = 0, tries }) {
  const rng = stream(1);
  const column = (index) => [`v${index}`, Array.from({ length: seeds }, () => SHAPES[shape](rng) + index * shift)];
  const calls = Array.from({ length: tries }, () =>
    sentences(Object.fromEntries(Array.from({ length: variants }, (_, index) => column(index)))),
  );
  return calls.filter((said) => said.some((one) => one.includes('unlikely to be luck'))).length / tries;
}

test.each([
  ['bell', 8, 2, 2000],
  ['skewed', 8, 2, 2000],
  ['ceiling', 10, 2, 1000],
  ['bell', 9, 5, 1000],
  ['skewed', 16, 2, 300],
])('alike variants are told apart at most 1 time in 20: %s, %i seeds, %i variants', (shape, seeds, variants, tries) => {
  const twoErrors = 2 * Math.sqrt((0.05 * 0.95) / tries);
  expect(shareCalledReal({ shape, seeds, variants, tries })).toBeLessThan(0.05 + twoErrors);
});

test('a real shift is found, and the interval holds it about 19 times in 20', () => {
  expect(shareCalledReal({ shape: 'bell', seeds: 20, shift: 1.5, tries: 40 })).toBeGreaterThan(0.9);
  const rng = stream(2);
  const gaps = () => Array.from({ length: 10 }, () => 3 + gaussian(rng));
  const intervals = Array.from({ length: 1000 }, () => bootstrapInterval(gaps(), 0.05));
  const held = intervals.filter(([low, high]) => low < 3 && 3 < high).length;
  expect(Math.abs(held - 950)).toBeLessThan(20);
});

test('the sentence claims nothing from few seeds, or from a few wins among ties', () => {
  expect(sentences({ a: [1, 2, 3, 4, 5], b: [91, 92, 93, 94, 95] })[0]).toMatch(/could be luck: it takes at least 6/);
  expect(sentences({ a: Array(6).fill(0), b: [0.1, 9, 9, 9, 9, 9] })[0]).toMatch(/leaves out 0, but only just/);
  expect(sentences({ a: [9, 9, 9, 9, 1, 1, 1, 1], b: Array(8).fill(9) })[0]).toMatch(/could be luck.* includes 0/);
  expect(sentences({ a: Array(8).fill(9), b: Array(8).fill(9) })[0]).toMatch(/the same on all 8 seeds/);
  expect(sentences({ a: [2, 40, 6, 80, 10, 120], b: [1, 38, 3, 76, 5, 114] })).toEqual([
    'On average “b” scored 3.5 m less than “a”, and was behind on 6 of 6 seeds. That is unlikely to be luck: the 95% interval, −6 to −1, leaves out 0.',
  ]);
});

test('all is read at the cost that every run shares, on the seeds that every variant has', () => {
  const results = [
    ...[0, 1, 2, 3, 4].map((seed) => run('small', seed, [seed, seed + 1, seed + 2, seed + 7])),
    ...[4, 3, 2, 1, 0, 9].map((seed) => run('big', seed, [0, 5, 99], { step: 20 })),
  ];
  const comparison = compare(['small', 'big'], results);
  const [small, big] = comparison.standings;
  expect(comparison).toMatchObject({ seeds: [0, 1, 2, 3, 4], cost: 40, costs: [10, 20, 30, 40] });
  expect(small.curve[0]).toEqual({ least: 0, low: 1, median: 2, high: 3, most: 4 });
  expect(big.curve.map((spread) => spread?.median)).toEqual([undefined, 0, 0, 5]);
  expect([small.successes, big.successes]).toEqual([2, 0]);
  expect(big.successInterval[1]).toBeCloseTo(0.4345, 3);
  expect(compare(['small', 'big'], results.toReversed())).toEqual(comparison);
  expect(compare(['small', 'none'], results)).toBeNull();

  expect(variantRows(comparison).map(({ difference }) => difference)).toEqual(['', -4]);
  expect(runRows(results).at(-1)).toMatchObject({ variant: 'big', seed: 9, generations: 3, cost: 60, best: 99 });
  expect(curveRows(results)).toHaveLength(5 * 4 + 6 * 3);
});

test('scores on different things do not compare, but shares of unseen levels at equal cost do', () => {
  const results = (step) =>
    [0, 1, 2, 3, 4, 5].flatMap((seed) => [
      run('one', seed, [50, 50], { scale: 'level 1', unseen: 0.25 }),
      run('many', seed, [5, 5], { scale: 'fresh', unseen: 0.75, step }),
    ]);
  const difference = (step, measure) => compare(['one', 'many'], results(step), measure).differences[0];
  expect(difference(10, 'best')).toMatchObject({ finding: 'incomparable', interval: null });
  expect(difference(10, 'unseen')).toMatchObject({ finding: 'higher', mean: 50 });
  expect(difference(15, 'unseen').finding).toBe('incomparable');
});

test('of two climbs to the same top, the quicker has the higher average', () => {
  const results = [0, 1, 2, 3, 4, 5].flatMap((seed) => [
    run('slow', seed, [0, 1, 2, 3, 10, 10]),
    run('quick', seed, [6, 10, 10], { step: 20 }),
  ]);
  expect(compare(['slow', 'quick'], results).differences[0].finding).toBe('tie');
  const { standings, differences } = compare(['slow', 'quick'], results, 'average');
  expect(standings.map(({ spread }) => spread.median)).toEqual([4, 8]);
  expect(differences[0].finding).toBe('higher');
});

test('a small figure is never written as 0', () => {
  expect([0.000123456, 12.345, 4321.6, -0].map(formatFigure)).toEqual(['0.000123', '12.3', '4,322', '0']);
});

test.each([
  [1, '1 tile more'],
  [2, '2 tiles more'],
  [1.5, '1.5 tiles more'],
])('a gap of %d reads "%s"', (gap, words) => {
  const comparison = compare(['a', 'b'], [run('a', 1, [3]), run('b', 1, [3 + gap])]);
  expect(sentenceOf(comparison, comparison.differences[0], 'tiles')).toContain(`scored ${words}`);
});
