import { expect, test } from 'vitest';
import { leapsOf, MAX_RACERS, spreadOf } from '../../src/ui/analysis/racers';

const LENGTHS = [...Array.from({ length: 160 }, (_, index) => index + 1), 1999, 2000];

test('the racers on offer are distinct, and go from generation 0 to the latest', () => {
  for (const length of LENGTHS) {
    const spread = spreadOf(length - 1);
    expect(new Set(spread).size).toBe(Math.min(length, MAX_RACERS));
    expect([spread[0], spread.at(-1)]).toEqual([0, length - 1]);
  }
});

test('leaps are the largest rises, and a fall is none', () => {
  const rows = [5, 6, 16, 16, -30, -27].map((best, generation) => ({ generation, best }));
  expect(leapsOf(rows, 2, () => true)).toEqual([2, 5]);
  expect(leapsOf(rows, 9, () => true)).toEqual([1, 2, 5]);
  expect(leapsOf(rows, 9, (_, after) => after !== 2)).toEqual([1, 5]);
});
