import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareInterval, topIndexes } from '../../src/core/statistics';
import { summariseScores } from '../../src/core/training/history';

test('ranking is best first, the earlier of equals first, and NaN after every number', () => {
  const score = fc.oneof(fc.integer({ min: -3, max: 3 }), fc.constantFrom(NaN, -Infinity));
  fc.assert(
    fc.property(fc.array(score), fc.nat(12), (scores, count) => {
      const rank = (index) => (Number.isNaN(scores[index]) ? -20 : Math.max(scores[index], -10));
      const expected = [...scores.keys()].sort((a, b) => rank(b) - rank(a)).slice(0, count);
      expect(topIndexes(scores, count)).toEqual(expected);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a generation is summarised by its best, mean and quartiles', () => {
  expect(summariseScores([100, 2, 10, 4])).toEqual({ best: 100, mean: 29, median: 7, low: 3.5, high: 32.5 });
});

test.each([
  [0, 10, 0, 0.2775],
  [5, 10, 0.2366, 0.7634],
  [10, 10, 0.7225, 1],
])("Wilson's interval for %d of %d", (hits, total, low, high) => {
  expect(shareInterval(hits, total)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});
