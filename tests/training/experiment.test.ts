import { expect, test } from 'vitest';
import { ordersOf, seedsFrom } from '../../src/core/experiment/plan';
import { carryOut } from '../../src/core/experiment/result';
import { spreadCurve } from '../../src/core/experiment/spread';
import { MAX_SEED } from '../../src/core/recipe';
import { defaults } from '../../src/core/settings';
import { EVOLVING_LABS, loadEvolution } from '../../src/labs/evolutions';

test('a plan goes seed by seed through its variants, and seeds wrap round', () => {
  const variants = ['a', 'b'].map((name) => ({ name, settings: {} }));
  const orders = ordersOf({ lab: 'creature', variants, seeds: seedsFrom(MAX_SEED, 2), generations: 1 });
  expect(orders.map(({ variant, seed }) => variant.name + seed)).toEqual([`a${MAX_SEED}`, `b${MAX_SEED}`, 'a0', 'b0']);
});

test.each(EVOLVING_LABS)('a run of %s depends on its seed alone, and its curve ends at its best', async (lab) => {
  const evolution = await loadEvolution(lab);
  const variant = { name: 'small', settings: { ...defaults(evolution.table), population: 10 } };
  const [first, other, again] = await Promise.all(
    [1, 2, 1].map((seed) => carryOut(evolution, { lab, variant, seed, generations: 3 })),
  );
  expect(again).toEqual(first);
  expect(other.hash).not.toBe(first.hash);
  expect(first.curve.map(({ evaluations }) => evaluations)).toEqual([10, 20, 30]);
  expect(first.curve.at(-1).best).toBe(first.summary.best);
});

test('the spread is taken over the runs, in each generation', () => {
  const runs = [5, 1, 4, 2, 3].map((best) => ({
    curve: [0, 1].map((generation) => ({ generation, best: best + generation })),
  }));
  expect(spreadCurve(runs)).toEqual([
    { generation: 0, least: 1, low: 2, median: 3, high: 4, most: 5 },
    { generation: 1, least: 2, low: 3, median: 4, high: 5, most: 6 },
  ]);
});
